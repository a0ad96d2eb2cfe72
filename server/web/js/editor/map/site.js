// A mine's or a village's own terms, in its region's form.
/** @import {LevelMap, Region} from '../../core/types.js' */
import {level} from '../../core/document.js';
import {html} from '../../core/dom.js';
import {inWords, t} from '../../core/language.js';
import {rolesOf, siteOf} from '../../core/regions.js';
import {GOODS, pointerTo} from '../../core/rules.js';
import {group} from '../fields.js';
import {setSite} from './changes.js';
import {numberInput} from './controls.js';

/** @param {LevelMap} map @param {Region} region */
export function drawSite(map, region) {
  const site = siteOf(map, region),
    roles = rolesOf(map, region),
    [isMine, isVillage] = ['mine', 'village'].map(role => roles.includes(role)),
    {items = {}, mine_income} = level().rules,
    name = t('regionNamed', region);

  /** @param {string[]} keys @param {string} label @param {number | string} [placeholder] */
  function field(keys, label, placeholder) {
    const value = /** @type {any} */ (keys.reduce((part, key) => part?.[key], site)),
      pointer = pointerTo('map', 'sites', region, ...keys),
      change = (/** @type {any} */ draft, /** @type {unknown} */ typed) =>
        setSite(draft, region, keys, typed);
    return html(
      'label',
      {},
      label,
      numberInput({pointer, label: t('labelled', name, label), value, placeholder}, change),
    );
  }

  /** @param {string[]} keys @param {HTMLElement[]} fields */
  const part = (keys, fields) =>
    group({pointer: pointerTo('map', 'sites', region, ...keys), label: name}, 'fields', fields);

  // A term that the region has is shown whatever its role, so that it can be mended.
  return [
    (isMine || site?.lasts !== undefined) &&
      part(
        [],
        [
          field(['income'], t('incomeHere'), mine_income),
          ...Object.keys({...items, ...site?.yield}).map(item =>
            field(['yield', item], t('yieldOf', inWords(item)), 0),
          ),
          field(['lasts'], t('siteLasts'), t('noCap')),
        ],
      ),
    isVillage &&
      part(
        ['prices'],
        GOODS.map(good => field(['prices', good], t('priceOf', t(good)))),
      ),
    isVillage && html('p', {class: 'quiet'}, t('pricesHelp')),
    (isMine || isVillage || site?.open) &&
      part(
        ['open'],
        [
          field(['open', 'min'], t('siteOpens'), t('noCap')),
          field(['open', 'max'], t('siteCloses'), t('noCap')),
        ],
      ),
  ];
}
