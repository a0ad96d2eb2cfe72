// The map half of the Edit view.
import {current} from '../../core/document.js';
import {html} from '../../core/dom.js';
import {drawMap} from '../../core/map.js';

/** @type {(redraw: () => void) => HTMLElement} */
export const drawMapEditor = () => html('section', {class: 'card'}, drawMap(current()).element);
