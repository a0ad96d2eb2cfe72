// The page's language, and its texts in it.
import {announce} from './events.js';

/** @type {Map<string, [string, string]>} */
const strings = new Map();

/** @param {Record<string, [string, string]>} more as [English, Chinese] */
export const addStrings = more => Object.entries(more).forEach(([key, texts]) => strings.set(key, texts));

/** @param {string} key */
export const hasString = key => strings.has(key);

let chinese = (localStorage.getItem('language') ?? navigator.language).startsWith('zh');

export const language = () => (chinese ? 'zh' : 'en');

/** @param {string} key @param {...unknown} values for {0}, {1} and so on */
export const t = (key, ...values) =>
  (strings.get(key)?.[Number(chinese)] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));

const BUILT_IN_NAMES = /^(water|food|sunny|hot|sandstorm|hot_storm|tent|compass|gold|green|mountain|ravine)$/;

/** A good, a kind of weather or a terrain. One that no built-in level has keeps the name that its author gave it. @param {string} name */
export const inWords = name => (BUILT_IN_NAMES.test(name) ? t(name) : name);

/** Empty if there is no number. @param {number | null | undefined} value */
export const amount = value => value?.toLocaleString('en', {maximumFractionDigits: 2}) ?? '';

/** Five digits, or as many more as keep a chance from reading as a certainty. @param {number | null | undefined} value */
export function percent(value) {
  for (let digits = 5; ; digits++) {
    const text = value?.toLocaleString('en', {style: 'percent', maximumSignificantDigits: digits}) ?? '';
    if (text !== '100%' || Number(value) >= 1) return text;
  }
}

export function toggleLanguage() {
  chinese = !chinese;
  localStorage.setItem('language', language());
  announce('language');
}

/** Fills in the texts that index.html names. */
export function translatePage() {
  document.documentElement.lang = chinese ? 'zh-CN' : 'en';
  document.querySelector('#manual')?.setAttribute('href', `docs?language=${language()}`);
  for (const element of document.querySelectorAll('[data-text]'))
    element.textContent = t(element.getAttribute('data-text') ?? '');
  for (const element of document.querySelectorAll('[data-label]'))
    element.ariaLabel = t(element.getAttribute('data-label') ?? '');
}
