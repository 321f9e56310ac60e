import { CARD_TEXT } from '../../src/games/gimme-shelter/rules/fields';
import { saveText } from '../../src/storage/save-file';
import { DONT_DIE, played, SHELTER } from './games';

export const PAPERS = ['A4', 'Letter'];

const LONG_NAMES = [
  'Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of Ulm, Jr.',
  'Nguyễn Thị Ánh Tuyết',
  'عبد الرحمن بن خالد',
  'Александра Преображенская',
  '欧阳明月清风',
  'Christopher',
  'שרה כהן',
  'Wilhelmina Mwangi-Montgomery',
];
const names = (count) =>
  Array.from(
    { length: count },
    (_, at) => LONG_NAMES[at] ?? `Bartholomew Fitzwilliam Featherstonehaugh-Smythe the ${at}th`,
  );

const LONGEST_CARD = {
  id: 'own',
  title: LONG_NAMES[0],
  text: 'Somebody has been at the peaches. '.repeat(20).slice(0, CARD_TEXT),
  change: { food: -20, medicine: -20, ammo: -20 },
};

const crowded = (game, choices) =>
  saveText({ game: game.id, entries: played(game, { players: names(game.most), ...choices }).entries });

/** A game in mid-play with the most players and long names, and the pages that each of its sheets should take. */
export const PRINT_RUNS = [
  {
    title: DONT_DIE.title,
    save: () => crowded(DONT_DIE, { steps: 8 }),
    pages: {
      'The game as it stands': 10,
      'Filled character sheets': 8,
      'Blank character sheet': 1,
      'Scenario sheet': 1,
      'Table mat': 4,
      'Checklist of play': 1,
    },
  },
  {
    title: SHELTER.title,
    save: () => crowded(SHELTER, { steps: 30, ownCards: [LONGEST_CARD] }),
    pages: {
      'The game as it stands': 1,
      'Name badges': 2,
      'This game’s event deck': 2,
      'One-page summary': 1,
      'Door sheet': 1,
      'Resource cards': 1,
      Tokens: 2,
      'Event cards': 1,
      'Blank badges': 1,
    },
  },
];

/** Runs in the page: what is cut off, or runs over its page, in the preview. */
export function overflowing() {
  return [...document.querySelectorAll('.print-preview :is(.print-page, .print-box, .gs-badge, .gs-paper-card)')]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent.slice(0, 40));
}
