import { builtIn, builtInPack, msg, type Pack } from '../../../engine';
import { ABOUT } from '../about';
import { NOTHING } from '../rules/supplies';
import { QUIET } from './event-cards';
import { NO_CONTENT, type PackContent } from './pack-format';

/** Together they cost the store what the rulebook's twelve do, so a game with both is about as hard. */
const CARDS = builtIn('gs.further.cards', {
  honey: {
    title: msg(/* The title of an event card. */ 'Not for sharing'),
    text: msg('A jar of honey falls out of a pillow, and rolls to the middle of the floor. Nobody claims the pillow.'),
    change: { ...NOTHING, food: 1 },
  },
  message: {
    title: msg(/* The title of an event card. */ 'A message'),
    text: msg('At breakfast, a single bullet is standing upright in the middle of the table. There is no note.'),
    change: { ...NOTHING, ammo: 1 },
  },
  cans: {
    title: msg(/* The title of an event card. */ 'Two empty cans'),
    text: msg('They were put back neatly, with the lids pressed down. Somebody even washed the spoon.'),
    change: { ...NOTHING, food: -2 },
  },
  shelf: {
    title: msg(/* The title of an event card. */ 'The top shelf'),
    text: msg(
      'Something heavy passes overhead, and the shelf comes off the wall. What does not break rolls down the drain.',
    ),
    change: { food: -1, medicine: -2, ammo: -1 },
  },
  mushrooms: {
    title: msg(/* The title of an event card. */ 'Mushrooms'),
    text: msg(
      'They grew overnight behind the water tank. There are two kinds, and the page that you need is missing from the book.',
    ),
    change: { ...NOTHING, food: 2 },
    marked: 1,
  },
  cabinet: {
    title: msg(/* The title of an event card. */ 'The white cabinet'),
    text: msg(
      'Behind the blankets is a medicine cabinet with two locks, and no keys. Thin fingers can reach just one bottle.',
    ),
    change: { ...NOTHING, medicine: 1 },
    ifShot: { ...NOTHING, medicine: 2 },
    quarry: msg(/* What a gun is aimed at: "Ada fires at the locks." */ 'the locks'),
  },
  cough: {
    title: msg(/* The title of an event card. */ 'The cough'),
    text: msg('At first it is one dry cough in the dark. By morning, half of the beds are shaking with fever.'),
    change: NOTHING,
    fallsOn: 'half',
    doubleRations: true,
  },
  stove: {
    title: msg(/* The title of an event card. */ 'The camping stove'),
    text: msg('It clicks, and clicks, and does not light. Somebody leans closer to see why.'),
    change: NOTHING,
    fallsOn: 'one',
    harm: 'accident',
  },
  list: {
    title: msg(/* The title of an event card. */ 'The list'),
    text: msg('A list of all your names turns up, in writing that nobody admits to. One name has been crossed out.'),
    prompt: msg(
      /* What an event card asks the room to play out. */ 'One character is crossed out, and wants to know who did it',
    ),
    change: NOTHING,
    fallsOn: 'one',
  },
  door: {
    title: msg(/* The title of an event card. */ 'Hands on the wheel'),
    text: msg('You wake to a squeak of metal. Two of you are at the door, with shoes on and bags packed.'),
    prompt: msg(/* What an event card asks the room to play out. */ 'Two characters must explain themselves'),
    change: NOTHING,
    fallsOn: 'pair',
  },
  ants: {
    title: msg(/* The title of an event card. */ 'Ants'),
    text: msg(
      'A thin line of ants comes in under the door. Either things can live out there, or they are running from something.',
    ),
    prompt: QUIET,
    change: NOTHING,
  },
  phone: {
    title: msg(/* The title of an event card. */ 'A phone rings'),
    text: msg('Everyone dives for it. It is only a reminder: dinner with friends, tonight at eight.'),
    prompt: QUIET,
    change: NOTHING,
  },
} as const);

export const FURTHER_CARDS: Pack<PackContent> = builtInPack('gs.further', {
  game: ABOUT.id,
  ...builtIn('gs.further', {
    title: msg(/* The title of a pack. */ 'More event cards (not from the rulebook)'),
    contentNotes: [msg(/* A content note: what may upset a player. */ 'Sickness, burns, and being singled out')],
  }),
  content: { ...NO_CONTENT, cards: Object.entries(CARDS).map(([id, card]) => ({ id, ...card })) },
});
