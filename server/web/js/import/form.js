// What is in the Import form, and how it becomes a level.
/** @import {Service} from '../core/job.js' */
/** @import {LevelMap, Note, Snapshot} from '../core/types.js' */
/** @import {Kind} from './contents.js' */
import {current, edit, level, open} from '../core/document.js';
import {on} from '../core/events.js';
import {base64Of, textOf} from '../core/files.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {readLevel, readWeather} from '../core/reading.js';
import {kindOf, parseObject, partOfLevel} from './contents.js';

export const ROLES = /** @type {const} */ (['start', 'end', 'mines', 'villages']);

export const form = {
  /** The file's, if there is one. */
  text: '',
  /** @type {File | undefined} */
  file: undefined,
  /** The kind, the roles and the options, by their keys in a request. @type {Record<string, string>} */
  fields: {},
  /** @type {string[]} */
  sheets: [],
  /** The map as it was last loaded from this text or file. @type {Snapshot | undefined} */
  loaded: undefined,
  /** What the last load did, as a text, and the snapshot that it made. @type {{key: string, value?: number, snapshot: Snapshot} | undefined} */
  outcome: undefined,
};

/** The fields as the last load used them. @type {Record<string, string>} */
let used = {};
/** The roles as the document last had them. @type {Record<string, string>} */
let seen = {};

export const kind = () => /** @type {Kind} */ (form.fields.kind || kindOf(form.text, form.file?.name));

/** What was set for the last text or file goes with it. What was set since is for this one. */
export function beginAnother() {
  for (const key in used) if (form.fields[key] === used[key]) delete form.fields[key];
  used = {};
  Object.assign(form, {text: '', file: undefined, sheets: [], loaded: undefined, outcome: undefined});
}

/** @param {LevelMap} map @param {(typeof ROLES)[number]} role */
export const roleText = (map, role) => [map[role]].flat().join(', ') || t('noRegions');

/** Names may hold spaces, so those divide only numbers. @param {string} text */
function regionsOf(text) {
  if (/^(none|无|-)$/i.test(text)) return [];
  const names = text.split(/^[\d\s]+$/.test(text) ? /\s+/ : /[,;、]/);
  return names.map(name => name.trim()).filter(Boolean);
}

/** A blank field leaves the role to the file. @param {Record<string, string>} fields */
const rolesOf = fields =>
  Object.fromEntries(
    ROLES.map(role => [role, fields[role]?.normalize('NFKC').trim()])
      .filter(([, text]) => text)
      .map(([role, text]) => [role, role === 'start' || role === 'end' ? text : regionsOf(text)]),
  );

const isLoadedOpen = () => JSON.stringify(form.loaded?.origin) === JSON.stringify(current().origin);

/** Roles that were clicked in the editor go into the fields, so that the next Load keeps them. */
function followRoles() {
  if (!isLoadedOpen()) return;
  for (const role of ROLES) {
    const now = String(level().map[role]);
    if (role in seen && now !== seen[role]) used[role] = form.fields[role] = roleText(level().map, role);
    seen[role] = now;
  }
}

/** @typedef {{text: string, file?: File, fields: Record<string, string>}} Input */

/** The text is sent untrimmed, since a matrix may begin with blank cells. @param {Input} input */
const sourceOf = async ({text, file, fields}) => ({
  ...(file ? {text_base64: await base64Of(file)} : {text}),
  sheet: fields.sheet || undefined,
});

/** A map keeps the current weather and rules. @param {Service} service @param {Input} input */
async function loadMap(service, input) {
  const {text, file, fields} = input,
    {sites, terrains, one_way} = isLoadedOpen() ? level().map : /** @type {Partial<LevelMap>} */ ({});
  const shape = partOfLevel(text) ?? {
    ...(await sourceOf(input)),
    format: fields.format || undefined,
    length_column: fields.length_column?.trim() || undefined,
  };
  const request = {
    ...level(),
    map: {sites, terrains, one_way, ...shape, ...rolesOf(fields)},
    options: {...level().options, encoding: fields.encoding || undefined},
  };
  const origin = file ? {key: 'fromFile', value: file.name} : {key: 'pastedMap'};
  form.loaded = await readLevel(service, request, origin);
  form.outcome = {key: 'mapLoaded', snapshot: form.loaded};
  seen = {};
  open(form.loaded);
}

/** @param {Note} note */
const isOfWeather = note => Boolean(note.pointer?.startsWith('/weather'));

/** @param {Service} service @param {Input} input */
async function loadWeather(service, input) {
  const {text, fields} = input;
  const source = partOfLevel(text) ?? {
    ...(await sourceOf(input)),
    codes: fields.codes || undefined,
    column: Number(fields.column) || undefined,
    first_day: fields.first_day ? Number(fields.first_day) : undefined,
    line: fields.line?.trim() ? readNumber(fields.line) : undefined,
  };
  const {level: read, notes} = await readWeather(service, level(), source, fields.encoding || undefined),
    {deadline} = read.rules;
  const key = deadline === level().rules.deadline + 1 ? 'oneMoreDay' : 'weatherLoaded';
  edit(draft => {
    draft.level.weather = read.weather;
    draft.level.rules.deadline = deadline;
    delete draft.level.options.weather;
    const merged = (/** @type {string} */ language) => [
      ...(draft.notes?.[language] ?? []).filter(note => !isOfWeather(note)),
      ...(notes?.[language] ?? []).filter(isOfWeather),
    ];
    draft.notes = {en: merged('en'), zh: merged('zh')};
  });
  form.outcome = {key, value: deadline, snapshot: current()};
}

/** @param {Service} service @param {Input} input */
async function loadLevel(service, {text, file}) {
  const origin = file ? {key: 'fromFile', value: file.name} : {key: 'pastedLevel'},
    snapshot = await readLevel(service, parseObject(text), origin);
  form.loaded = undefined;
  form.outcome = {key: 'levelLoaded', snapshot};
  open(snapshot);
}

/** A file is read anew each time. @param {Service} service */
export async function load(service) {
  const {file} = form,
    fields = {...form.fields};
  used = {...fields};
  const text = file ? await textOf(file) : form.text;
  if (file !== form.file) return;
  form.text = text;
  /** @type {Service['ask']} */
  const ask = async (...request) => {
    const reply = await service.ask(...request).catch(error => {
      form.sheets = error.sheets ?? form.sheets;
      throw error;
    });
    form.sheets = reply.sheets ?? form.sheets;
    return reply;
  };
  await {level: loadLevel, map: loadMap, weather: loadWeather}[kind()](
    {...service, ask},
    {text, file, fields},
  );
}

on(['level'], followRoles);
