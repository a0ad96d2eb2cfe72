// What is in the Import form, and how it becomes a level.
/** @import {Service} from '../core/job.js' */
/** @import {LevelMap, Note, Snapshot} from '../core/types.js' */
/** @import {Kind} from './contents.js' */
import {Problem} from '../core/api.js';
import {current, edit, level, open} from '../core/document.js';
import {on} from '../core/events.js';
import {base64Of, textOf} from '../core/files.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {readLevel, readWeather} from '../core/reading.js';
import {kindOfJson, parseObject, partOfLevel} from './contents.js';

export const ROLES = /** @type {const} */ (['start', 'end', 'mines', 'villages']);

export const form = {
  /** The file's, if there is one. */
  text: '',
  /** @type {File | undefined} */
  file: undefined,
  /** The kind, the roles and the options, by their keys in a request. @type {Record<string, string>} */
  fields: {},
  /** What the service last took the text or the file for. @type {Kind | undefined} */
  holds: undefined,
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

/** The text that a paste replaced, while its roles are still in the fields. @type {string | undefined} */
let replaced;

/** Undefined until the service has seen the text. */
export const kind = () =>
  /** @type {Kind | undefined} */ (form.fields.kind || kindOfJson(form.text) || form.holds);

/**
 * What was set for the last text or file goes with it. What was set since is for this one. A paste may be the same map
 * mended, so there the roles stay until the new text has been read.
 */
export function beginAnother(isPaste = false) {
  replaced = isPaste && !form.file ? form.text || replaced : undefined;
  const stays = (/** @type {string} */ key) => replaced !== undefined && ROLES.some(role => role === key);
  for (const key in used) if (form.fields[key] === used[key] && !stays(key)) delete form.fields[key];
  used = Object.fromEntries(Object.entries(used).filter(([key]) => stays(key)));
  Object.assign(form, {
    text: '',
    file: undefined,
    holds: undefined,
    sheets: [],
    loaded: undefined,
    outcome: undefined,
  });
}

/** @param {string} text @param {string} other */
function sharesMostLines(text, other) {
  const [lines, others] = [text, other].map(whole => new Set(whole.trim().split(/\s*\n\s*/)));
  return [...lines].filter(line => others.has(line)).length > lines.size / 2;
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

/** @typedef {{text: string, file?: File, fields: Record<string, string>, inherited: (typeof ROLES)[number][]}} Input */

/** The text is sent untrimmed, since a matrix may begin with blank cells. @param {Input} input */
const sourceOf = async ({text, file, fields}) => ({
  ...(file ? {text_base64: await base64Of(file)} : {text}),
  sheet: fields.sheet || undefined,
});

/**
 * Roles that were left from the last paste give way to the text's own, and all go if it is another map that has its own.
 * @param {Input} input @param {(fields: Record<string, string>) => Promise<Snapshot>} read
 */
async function settleRoles({text, fields, inherited}, read) {
  if (replaced === undefined || !inherited.length) return;
  const own = await read({...fields, ...Object.fromEntries(inherited.map(role => [role, '']))}).catch(
    error => {
      if (!(error instanceof Problem && error.status === 422)) throw error;
    },
  );
  for (const role of inherited)
    if (own && (String(own.level.map[role]) || !sharesMostLines(text, replaced)))
      for (const holder of [fields, form.fields, used]) delete holder[role];
  replaced = undefined;
}

/** A map keeps the current weather and rules. @param {Service} service @param {Input} input */
async function loadMap(service, input) {
  const {text, file, fields} = input,
    {sites, terrains, one_way} = isLoadedOpen() ? level().map : /** @type {Partial<LevelMap>} */ ({});
  const shape = partOfLevel(text) ?? {
    ...(await sourceOf(input)),
    format: fields.format || undefined,
    length_column: fields.length_column?.trim() || undefined,
  };
  const origin = file ? {key: 'named', value: file.name} : {key: 'pastedMap'};
  const options = {...level().options, encoding: fields.encoding || undefined};
  const read = (/** @type {Record<string, string>} */ roles) =>
    readLevel(
      service,
      {...level(), map: {sites, terrains, one_way, ...shape, ...rolesOf(roles)}, options},
      origin,
    );
  await settleRoles(input, read);
  form.loaded = await read(fields);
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
  const request = parseObject(text),
    name = file?.name ?? request.name,
    snapshot = await readLevel(
      service,
      request,
      name ? {key: 'named', value: String(name)} : {key: 'pastedLevel'},
    );
  form.loaded = undefined;
  form.outcome = {key: 'levelLoaded', snapshot};
  open(snapshot);
}

/** A file is read anew each time. @param {Service} service */
export async function load(service) {
  const {file} = form,
    fields = {...form.fields},
    inherited = ROLES.filter(role => fields[role] && fields[role] === used[role]);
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
  const input = {text, file, fields, inherited};
  if (!fields.kind && !kindOfJson(text)) {
    const question = {
      rules: level().rules,
      file: await sourceOf(input),
      options: {encoding: fields.encoding || undefined},
    };
    const {holds} = await ask('read', question),
      hasRoles = Object.keys(rolesOf(fields)).length > 0;
    if (holds === 'either' && !hasRoles) throw new Problem({detail: t('mapOrWeather'), pointer: '/kind'});
    form.holds = holds === 'either' ? 'map' : holds;
  }
  await {level: loadLevel, map: loadMap, weather: loadWeather}[kind() ?? 'map']({...service, ask}, input);
}

on(['level'], followRoles);
