// Random levels with the rules of the one that is open: a single one, or a numbered set for a class.
/** @import {Service} from '../core/job.js' */
/** @import {LevelSet} from '../core/sets.js' */
/** @import {Snapshot} from '../core/types.js' */
import {Problem} from '../core/api.js';
import {current, nameOf, open} from '../core/document.js';
import {button, html, table, tableRow} from '../core/dom.js';
import {Job} from '../core/job.js';
import {amount, t} from '../core/language.js';
import {hasTeams} from '../core/rules.js';
import {save, saveLevel} from '../core/saving.js';
import {drawnPartOf, keepSet, lastSet, snapshotsOf} from '../core/sets.js';
import {answerKey, handouts} from './handouts.js';

const saving = new Job();

/**
 * A generated level has its template's days shuffled. So the next comes from the same template, and a seed always gives one level.
 * @param {Service} service @param {Record<string, any>} wanted @returns {Promise<Snapshot>} the first
 */
export async function generate(service, wanted) {
  const {level, generated} = current(),
    template =
      generated?.drawnPart === drawnPartOf(level)
        ? generated.template
        : {map: level.map, weather: level.weather},
    players = hasTeams(level) ? level.players : 1;
  const {levels, stopped} = await service.stream('generate', {
    rules: level.rules,
    ...template,
    players,
    ...wanted,
  });
  if (!levels.length) throw new Problem({detail: t(stopped ? `cutShort-${stopped}` : 'noneGenerated')});
  const set = {seed: wanted.seed, template, levels, wanted: wanted.count};
  if (wanted.count > 1) keepSet(set);
  return snapshotsOf(set)[0];
}

/** @param {Snapshot} snapshot @param {LevelSet['levels'][number]} figures @param {number} number */
function drawRow(snapshot, {objective, margin}, number) {
  const row = tableRow([
    number,
    amount(objective),
    amount(margin),
    button(`open ${number}`, t('openLevel'), () => open(snapshot)),
    button(`save ${number}`, t('saveLevel'), () => saveLevel(snapshot)),
  ]);
  row.ariaCurrent = nameOf(snapshot) === nameOf(current()) ? 'true' : null;
  return row;
}

export function drawSet() {
  const made = lastSet();
  if (!made) return undefined;
  const name = t('generatedLevel', made.seed),
    snapshots = snapshotsOf(made);
  const saveHandouts = () => save(handouts(name, snapshots), name, `${t('handouts')}.html`);
  const saveKey = () =>
    saving.run(async service =>
      save(
        await answerKey(service, t('labelled', name, t('answerKey')), snapshots),
        name,
        `${t('answerKey')}.html`,
      ),
    );
  return html(
    'div',
    {class: 'entry', id: 'level-set'},
    html(
      'div',
      {class: 'row spread'},
      html('h3', {}, name),
      html(
        'div',
        {class: 'row'},
        button('handouts', t('handouts'), saveHandouts),
        button('answerKey', t('answerKey'), saveKey),
      ),
    ),
    snapshots.length < made.wanted &&
      html('p', {class: 'error'}, t('fewerGenerated', snapshots.length, made.wanted)),
    saving.element,
    table(
      [t('levelInSet'), t('finalFunds'), t('leadOverSecond'), '', ''],
      snapshots.map((snapshot, index) => drawRow(snapshot, made.levels[index], index + 1)),
    ),
  );
}
