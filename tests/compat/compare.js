// What a reply may not change between releases. The "Compatibility" section of docs/api.md says what it may.

const WORDING = ['message', 'detail', 'title', 'regret_covers', 'version'];
const PLAY = ['strategy', 'ledger', 'refund'];
const EXAMPLE_GAME = [...PLAY, 'weather', 'arrived', 'arrival_day', 'final_funds'];
const ADVICE = ['buy', 'action', 'region', 'toward', 'progress', 'plan'];
const SAMPLED = ['samples', 'quantiles', 'histogram', 'value_of_information', 'mean_interval'];
// These say how far an answer is proven, which the status and the objective are checked for.
const PROOF = ['exact', 'sampled', 'regret'];

/** The fields that depend on a sample, or on the choice among equally good plans. */
const FREE = {
  known: PLAY,
  forecast: [...EXAMPLE_GAME, ...SAMPLED, ...PROOF, 'policy'],
  rivals: [...PROOF, 'players', 'crowding', 'weather', 'bound'],
  mixed: [...PROOF, 'mixture', 'bound'],
  advise: [...ADVICE, 'regret', 'players'],
  sweep: ['route', 'route_changed', 'buy'],
  tactics: ['cut'],
  games: ['line'],
  puzzles: ['moves'],
};

const typeOf = value => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);
const changed = (at, old, now) => [
  `${at} was ${JSON.stringify(old)?.slice(0, 80)} and is ${JSON.stringify(now)?.slice(0, 80)}`,
];

/** Every field of a value, with its type, and with the rows of a list merged. @returns {string[]} */
export function fieldsOf(value, at = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap(row => fieldsOf(row, `${at}[]`)))];
  if (typeOf(value) !== 'object') return value === null ? [] : [`${at}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) =>
    key === 'stats' ? [] : fieldsOf(field, `${at}/${key}`),
  );
}

/** For a value that may change: it keeps its type and fields, and each row has the fields that all rows had. */
function lostFields(old, now, at) {
  if (now === undefined) return [`${at} is gone`];
  if (old === null) return [];
  if (typeOf(old) !== typeOf(now)) return changed(at, old, now);
  if (typeOf(old) === 'object')
    return Object.keys(old).flatMap(key => lostFields(old[key], now[key], `${at}/${key}`));
  if (!Array.isArray(old) || typeOf(old[0]) !== 'object') return [];
  const common = Object.keys(old[0]).filter(key => old.every(row => key in row));
  return now.flatMap((row, i) => common.filter(key => !(key in row)).map(key => `${at}/${i}/${key} is gone`));
}

/** An answer that was not proven may improve or become proven, within the bound that it gave. */
function worsened(old, now, at) {
  if (!['feasible', 'optimal', 'equilibrium'].includes(now.status))
    return changed(`${at}/status`, old.status, now.status);
  const faults = Object.keys(old).flatMap(key =>
    key === 'stats' || key === 'warnings' ? [] : lostFields(old[key], now[key], `${at}/${key}`),
  );
  // Rivals who come nearer to an equilibrium may earn less.
  const seeksTotal = typeof old.objective === 'number' && !['nash', 'symmetric'].includes(old.concept);
  const least = old.objective_interval?.[0] ?? old.objective,
    most = now.objective_interval?.[1] ?? now.objective;
  const slack = forecastSlack(least);
  if (seeksTotal && (most < least - slack || now.objective > (old.bound ?? Infinity) + slack)) {
    faults.push(...changed(`${at}/objective`, old.objective, now.objective));
  }
  return faults;
}

const forecastSlack = money => Math.max(0.05, Math.abs(money) / 1e5);

/** Money is exact in known weather. Other fractions may differ by rounding. */
function slackOf(key, value, {isForecast}) {
  if (isForecast && ['objective', 'bound', 'mean', 'cost'].includes(key)) return forecastSlack(value);
  if (key === 'success_probability') return 1e-6;
  return Number.isSafeInteger(value) ? 0 : Math.abs(value) / 1e10;
}

function lostWarnings(old, now, at) {
  const isKept = warning =>
    now.some(other => other.code === warning.code && other.pointer === warning.pointer && other.message);
  return old.filter(warning => !isKept(warning)).map(warning => `${at} lost ${warning.code}`);
}

function compareField(key, old, now, at, rules) {
  if (now === undefined) return [`${at} is gone`];
  if (key === 'stats') return [];
  if (key === 'warnings') return lostWarnings(old, now, at);
  if (key === 'cut' && old?.length !== now?.length) return changed(at, old, now);
  if (WORDING.includes(key) || rules.free.includes(key)) return lostFields(old, now, at);
  if (typeof old !== 'number' || typeof now !== 'number') return compare(old, now, at, rules);
  return Math.abs(old - now) <= slackOf(key, old, rules) ? [] : changed(at, old, now);
}

function compare(old, now, at, rules) {
  if (typeOf(old) !== typeOf(now) || (Array.isArray(old) && old.length !== now.length))
    return changed(at, old, now);
  if (old === null || typeof old !== 'object') return old === now ? [] : changed(at, old, now);
  if (old.status === 'feasible') return worsened(old, now, at);
  return Object.keys(old).flatMap(key => compareField(key, old[key], now[key], `${at}/${key}`, rules));
}

/**
 * The promises that the new reply breaks.
 * @param {string} operation such as "solve"
 * @param {any} old the release's reply
 * @param {any} now this tree's
 * @returns {string[]}
 */
export function breaks(operation, old, now) {
  const kind = operation === 'solve' ? old.kind : operation;
  const rules = {free: FREE[kind] ?? [], isForecast: ['forecast', 'advise', 'sweep'].includes(kind)};
  const faults = compare(old, now, '', rules);
  // Advice is no free choice where every alternative costs something.
  if (old.status === 'optimal' && old.alternatives?.every(other => other.cost !== 0)) {
    faults.push(...['action', 'region'].flatMap(key => compare(old[key], now[key], `/${key}`, rules)));
  }
  return faults;
}
