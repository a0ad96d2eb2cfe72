// Shortens names to fit a map, without making two alike.

const FEWEST_LETTERS = 5;

const graphemes = new Intl.Segmenter();

/** @param {string[]} letters @param {number} room */
const cut = (letters, room) =>
  letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : letters.join('');

/** @param {string[]} labels @returns {Map<string, number[]>} where each label stands */
function placesOf(labels) {
  const places = new Map();
  labels.forEach((label, i) => places.set(label, [...(places.get(label) ?? []), i]));
  return places;
}

/**
 * A name keeps its head. Names with one head also show where they first differ, and failing that are left whole.
 * @param {string[]} names @param {number} width in ems
 */
export function shortNames(names, width) {
  const spelt = names.map(name => Array.from(graphemes.segment(name), ({segment}) => segment)),
    rooms = names.map(name =>
      Math.max(Math.floor(/\p{Script=Han}/u.test(name) ? width : width / 0.55), FEWEST_LETTERS),
    );
  const labels = spelt.map((letters, i) => cut(letters, rooms[i]));
  for (const alike of placesOf(labels).values()) {
    if (alike.length === 1) continue;
    const first = spelt[alike[0]];
    let shared = 0;
    while (shared < first.length && alike.every(i => spelt[i][shared] === first[shared])) shared++;
    for (const i of alike) {
      const head = Math.floor(rooms[i] / 2),
        from = Math.min(shared, spelt[i].length - (rooms[i] - head));
      labels[i] = cut(spelt[i], head + 1) + cut(spelt[i].slice(from), rooms[i] - head);
    }
  }
  const places = placesOf(labels);
  return labels.map((label, i) => (places.get(label)?.length === 1 ? label : names[i]));
}
