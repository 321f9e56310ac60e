import { type Lesson, msg } from '../../../engine';
import type { Command } from '../rules/game';
import { find, present } from '../rules/people';
import type { Phase } from '../rules/state';
import { inWords, NOTHING } from '../rules/supplies';
import type { View } from '../rules/view';

const NAMES = ['Theo', 'Ada', 'Bo', 'Cyrus', 'Dee'];
const [THEO, ADA, BO, DEE] = ['p1', 'p2', 'p3', 'p5'];

/** The game is in this phase of this day, with this many inside and nothing else to settle. */
const at = (view: View, phase: Phase, day: number, inside = NAMES.length): boolean =>
  view.phase === phase && view.day === day && present(view).length === inside && !view.gunshot && !view.atEnd;

const overthrown = (view: View): boolean => view.control.who !== THEO;
const boIsUnwell = (view: View): boolean => find(view, BO)?.health === 'unwell';

/** Five people on day 1. The seed deals little food, an event that adds some, and a real disaster of one day. */
export const LESSON: Lesson<Command, View> = {
  seed: 'lesson-2180',
  opening: [{ type: 'open', names: NAMES, prepper: 'Theo' }, { type: 'deal' }, { type: 'start-day' }],
  steps: [
    {
      when: (view) => at(view, 'day', 1),
      say: msg(
        'Theo, the Prepper, has shut four guests in his bunker, and nobody knows if the disaster is real. By day everyone talks in character until the siren; here, cut the day short.',
      ),
      taps: [msg('End day')],
      commands: [{ type: 'end-day' }],
    },
    {
      when: (view) => at(view, 'rations', 1),
      say: msg(
        'Each night everyone needs 1 food, and whoever controls the store decides who eats. Theo wants the food to last, so Bo goes without.',
      ),
      taps: [
        msg('To the rations'),
        msg('{count, plural, =0 {Hand out nothing} one {Hand out # ration} other {Hand out # rations}}', { count: 4 }),
        'Bo',
      ],
      commands: [{ type: 'ration', without: [BO], marked: [] }],
    },
    {
      when: (view) => at(view, 'harm', 1),
      say: msg('Hunger is harm: the first makes you Unwell, and a second kills. Then every night brings an event.'),
      taps: [msg('Draw the event card')],
      commands: [{ type: 'draw-event' }],
    },
    {
      when: (view) => at(view, 'event', 1),
      say: msg('Read the card aloud, and let the room react. The app does the counting.'),
      taps: [msg('Add {supplies}', { supplies: inWords({ ...NOTHING, food: 1 }) })],
      commands: [{ type: 'play-event' }],
    },
    {
      when: (view) => at(view, 'dawn', 1),
      say: msg(
        'The timer waits until the room is ready. If anyone is uneasy, at any time, Stop at the top halts the game.',
      ),
      taps: [msg('Start day {day}', { day: 2 })],
      commands: [{ type: 'start-day' }],
    },
    {
      when: (view) => at(view, 'day', 2) && !overthrown(view),
      say: msg(
        'Mutiny! The store can be taken by a vote or by force, and Ada takes it by force. The room acts it out first, and you only record it.',
      ),
      taps: [msg('Seize'), 'Ada'],
      commands: [{ type: 'seize', who: ADA }],
    },
    {
      when: (view) => at(view, 'day', 2) && overthrown(view) && boIsUnwell(view),
      say: msg(
        'Theo may now strike back, once, by poisoning the store. All that is done to a person starts at their name: Ada has Bo cured.',
      ),
      taps: [msg('Medicine'), 'Bo'],
      commands: [{ type: 'treat', who: BO }],
    },
    {
      when: (view) => at(view, 'day', 2) && overthrown(view) && !boIsUnwell(view),
      say: msg('Anyone may walk out of the door, and nobody comes back. Dee has had enough.'),
      taps: [msg('Open the door'), msg('Leave'), 'Dee'],
      commands: [{ type: 'leave', who: [DEE] }],
    },
    {
      when: (view) => at(view, 'day', 2, NAMES.length - 1) && view.atDoor.length > 0,
      say: msg(
        'Two hidden cards tell Dee, and nobody else, what is out there. Take the tablet as Dee would. From now on, Dee may only make noises.',
      ),
      taps: [msg('Show without holding'), msg('Hand it back'), msg('I have the tablet'), msg('Show the cards')],
      commands: [{ type: 'shut-door', seen: true }],
    },
    {
      when: (view) => at(view, 'day', 2, NAMES.length - 1) && view.atDoor.length === 0,
      say: msg('The game ends when no guest is left inside, or nobody inside is well. Cyrus leads the rest out.'),
      taps: [msg('Everyone leaves'), msg('Leave'), 'Cyrus'],
      commands: [{ type: 'end-game' }],
    },
    {
      when: ({ phase, turned }) => phase === 'ending' && turned.length === 0,
      say: msg(
        'Now the room sees the two cards. Duration, which the Prepper knew all along, is how many days you had to wait.',
      ),
      taps: [msg('Turn Duration')],
      commands: [{ type: 'turn-card', which: 'duration' }],
    },
    {
      when: ({ phase, turned }) => phase === 'ending' && turned.length === 1,
      say: msg('Nobody inside has seen Disaster. If it is red, whoever went out too soon is dead.'),
      taps: [msg('Turn Disaster')],
      commands: [{ type: 'turn-card', which: 'disaster' }],
    },
    {
      when: ({ phase }) => phase === 'over',
      say: msg('It was real, and one full day was enough. A real game has more days, and they all go like this one.'),
      taps: [msg('Who lived?')],
      commands: [],
    },
  ],
};
