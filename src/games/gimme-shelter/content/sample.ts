import { builtIn, msg, Playthrough, sumOf } from '../../../engine';
import type { ShelterEvent } from '../rules/events';
import { type Command, rules } from '../rules/game';
import type { State } from '../rules/state';
import type { View } from '../rules/view';

/** Deals little food, and two first events that need no choice. */
const SEED = 'bunker-14147';

const NAMES = 'Theo Ada Bo Cyrus Dee Elif Farid Gwen Hugo Imani Jun Kit'.split(' ');
const id = (name: string): string => `p${NAMES.indexOf(name) + 1}`;

const STORIES = builtIn('gs.sample', {
  families: [
    {
      members: ['Ada', 'Bo'],
      relationship: msg('Married, on the rocks'),
      tie: msg('Live next door'),
      attitude: msg('Pretending to believe it'),
    },
    {
      members: ['Cyrus', 'Dee'],
      relationship: msg('Twins'),
      tie: msg('Helped to dig the bunker'),
      attitude: msg('True believers'),
    },
    {
      members: ['Elif', 'Farid'],
      relationship: msg('On a first date'),
      tie: msg('Asked for directions'),
      attitude: msg('Watching the door'),
    },
    {
      members: ['Gwen', 'Hugo'],
      relationship: msg('Boss and assistant'),
      tie: msg('Came about the fence'),
      attitude: msg('Taking notes'),
    },
    {
      members: ['Imani', 'Jun', 'Kit'],
      relationship: msg('A band'),
      tie: msg('Rent the garage'),
      attitude: msg('Oddly cheerful'),
    },
  ],
  traits: [
    { of: 'Theo', text: msg('Labels everything') },
    { of: 'Bo', text: msg('Cannot whisper') },
    { of: 'Hugo', text: msg('Hates small rooms') },
  ],
});

const OPENING: Command = { type: 'open', names: NAMES, prepper: 'Theo', ...STORIES };

const give = (resource: 'food' | 'ammo', to: string) => ({ use: 'give', resource, from: 'store', to: id(to) }) as const;

/** Each command, with the seconds that pass before it. */
const SCRIPT: [number, Command][] = [
  [0, OPENING],
  [20, { type: 'deal' }],
  [70, { type: 'look', who: id('Theo') }],
  [30, { type: 'start-day' }],
  [200, { type: 'look', who: id('Theo'), moves: [give('ammo', 'Cyrus'), give('food', 'Dee')] }],
  [220, { type: 'expire' }],
  [40, { type: 'ration', without: [], marked: [] }],
  [15, { type: 'draw-event' }],
  [25, { type: 'play-event' }],
  [20, { type: 'start-day' }],
  [60, { type: 'look', who: id('Theo'), moves: Array.from({ length: 17 }, () => give('food', 'Theo')) }],
  [90, { type: 'vote', motion: { kind: 'share' }, ayes: 5, noes: 7 }],
  [120, { type: 'leave', who: [id('Elif'), id('Farid')] }],
  [30, { type: 'shut-door', seen: true }],
  [120, { type: 'expire' }],
  [80, { type: 'ration', without: [id('Bo'), id('Kit')], marked: [] }],
  [20, { type: 'draw-event' }],
  [50, { type: 'start-day' }],
  [160, { type: 'restrain', who: id('Hugo'), by: [id('Cyrus'), id('Dee')] }],
  [8, { type: 'pause' }],
];

/** Twelve people, paused in the middle of day 3. The Prepper is hoarding, and tonight the store falls short. */
export function sample(now: number): Playthrough<State, Command, ShelterEvent, View> {
  const seconds = sumOf(SCRIPT, ([wait]) => wait);
  const game = new Playthrough(rules, SEED, now - seconds * 1000);
  for (const [wait, command] of SCRIPT) {
    game.now += wait * 1000;
    game.play(command);
  }
  return game;
}
