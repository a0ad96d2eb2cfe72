// A link holds a level after its #, as the base64 of its JSON.
import {Problem} from './api.js';
import {t} from './language.js';

/** @param {Uint8Array} bytes */
export const base64 = bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));

/** @param {object} level */
export const fragmentOf = level => `#${base64(new TextEncoder().encode(JSON.stringify(level)))}`;

/** @param {string} fragment with its # @returns {any} */
export function linkedLevel(fragment) {
  try {
    const bytes = Uint8Array.from(atob(decodeURIComponent(fragment.slice(1))), letter =>
      letter.charCodeAt(0),
    );
    return {...JSON.parse(new TextDecoder().decode(bytes))};
  } catch {
    throw new Problem({detail: t('damagedLink')});
  }
}
