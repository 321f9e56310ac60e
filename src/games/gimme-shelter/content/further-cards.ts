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
  pills: {
    title: msg(/* The title of an event card. */ 'Another name on the label'),
    text: msg(
      'There is a bottle of pills behind the mirror. It is nearly full, and the name on it belongs to nobody here.',
    ),
    change: { ...NOTHING, medicine: 1 },
  },
  cans: {
    title: msg(/* The title of an event card. */ 'Two empty cans'),
    text: msg('They were put back neatly, with the lids pressed down. Somebody even washed the spoon.'),
    change: { ...NOTHING, food: -2 },
  },
  shelf: {
    title: msg(/* The title of an event card. */ 'The top shelf'),
    text: msg('Something heavy passes overhead, and the shelf comes off the wall. Everything on it was in glass.'),
    change: { ...NOTHING, food: -1, medicine: -2 },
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
    text: msg('Behind the blankets is a first-aid cabinet with a heavy lock. The key is on a hook, in the house.'),
    change: NOTHING,
    ifShot: { ...NOTHING, medicine: 1 },
    quarry: msg(/* What a gun is aimed at: "Ada fires at the lock." */ 'the lock'),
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
