// The ledgers, beside the map so that both can be watched.
/** @import {Showing} from './types.js' */
import {html} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {t} from '../core/language.js';
import {drawLedger} from '../core/ledger.js';
import {aside, card} from './parts.js';
import {followDay, goToDay} from './timeline.js';

const drawDownloads = downloads('ledger', ['csv', 'markdown', 'latex', 'xlsx']);

/** The best plan is on the map only to compare a chosen one with. @param {Showing} shown */
export function drawLedgers({snapshot, reply, travellers, choice}) {
  const listed = (choice ? travellers.slice(-1) : travellers).filter(({play}) => play);
  if (!listed.length) return undefined;
  const ledgers = listed.flatMap(({name, play = {}, crowds}) => {
    const {element, showDay} = drawLedger(play, {crowds, onRow: goToDay});
    followDay(showDay);
    return [name && html('h3', {}, name), element];
  });
  // Without their strategies, even the longest ledgers fit in a request.
  const source = choice ? listed[0].play : reply,
    toSave = () => ({...source, players: source?.players?.map(play => ({...play, strategy: undefined}))});
  const element = card(
    'ledger',
    t('ledger'),
    drawDownloads(snapshot, toSave),
    reply?.mixture && aside(t('ledgerAlone')),
    ledgers,
  );
  // They share the height of the map.
  element.style.setProperty('--ledgers', String(listed.length));
  return element;
}
