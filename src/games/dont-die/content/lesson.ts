import { builtIn, type Lesson, type LessonStep, type Message, msg, type Phrase, required } from '../../../engine';
import type { Command } from '../rules/game';
import { living } from '../rules/lookup';
import type { Owed } from '../rules/owed';
import type { Result } from '../rules/state';
import type { Terms } from '../rules/terms';
import { verdictOf } from '../rules/verdict';
import type { View } from '../rules/view';
import { FLOOD } from './scenario-flood';
import { STOCK_CONCEPTS } from './scenarios';

type Step = LessonStep<Command, View>;

const PLAYERS = ['Ada', 'Bo', 'Cy'];
const [VERA, OTIS, WREN] = [0, 1, 2];
const [WATER, WIRES, LOOTERS] = [0, 1, 2];

const TEXTS = builtIn('dd.lesson', { climbing: msg(/* A Knack. */ 'Climbing'), panic: msg(/* A Danger. */ 'Panic') });

const conceptAt = (seat: number) => required(STOCK_CONCEPTS[seat], 'a character');
const dangerAt = (seat: number): string => required(FLOOD.dangers[seat], 'a Danger');

/** The table owes this, after so many rolls. */
const at =
  (owed: Owed, rolls: number) =>
  (view: View): boolean =>
    view.owed === owed && view.rolls === rolls;

/** The roll with this number is on the table, with this result and at least so many Boons. */
const showing =
  (result: Result, rolls: number, boons = 0) =>
  (view: View): boolean => {
    const verdict = at('result', rolls)(view) && view.challenge ? verdictOf(view, view.challenge) : undefined;
    return verdict?.result === result && verdict.boons >= boons;
  };

/** A Challenge that these taps open, in which a character rolls their best Asset against some Core Dangers. */
function challenge(
  opening: Phrase[],
  seat: number,
  dangers: number[],
  terms: Partial<Terms> = {},
): Pick<Step, 'taps' | 'commands'> {
  const who = `c${seat + 1}`;
  const { name, best } = conceptAt(seat);
  return {
    taps: [...opening, name, ...dangers.map(dangerAt), best, msg('Roll')],
    commands: [
      {
        type: 'roll',
        terms: { kind: 'plain', who, dangers: dangers.map((place) => `d${place + 1}`), ...terms },
        pool: { own: [`${who}.1`] },
      },
    ],
  };
}

/** Wren is dead by now, so the screen names her player as the narrator. */
const blitz = (rolls: number, say: Message): Step => ({
  when: showing('blitz', rolls),
  say,
  taps: [msg('Accept'), msg('A new fact')],
  commands: [{ type: 'settle', narrator: 'p3' }],
});

const STEPS: Step[] = [
  {
    when: at('play', 0),
    say: msg(
      'You tell a disaster story together, and roll only when someone could die. Vera needs to cross a flooded street, so another player sets her a Challenge.',
    ),
    ...challenge([msg('Challenge')], VERA, [WATER]),
  },
  {
    when: showing('blitz', 1, 1),
    say: msg(
      'Each 4 or more is a score, and beats one Danger. Beating them all is a Blitz. Vera’s spare score buys a Boon: a small favour of her choice.',
    ),
    taps: [msg('Accept'), msg('A new fact')],
    commands: [{ type: 'settle', boons: [{ buys: 'fact' }] }],
  },
  {
    when: at('play', 1),
    say: msg(
      'Now Otis needs to reach a boat, past three Dangers. He rolls a free d6, and a die for each Asset that fits the story.',
    ),
    ...challenge([msg('Challenge')], OTIS, [WATER, WIRES, LOOTERS]),
  },
  {
    when: showing('skate', 2),
    say: msg(
      'Beating only some Dangers is a Skate. Otis gets there, but each unbeaten one costs a minute, an Asset devolves to a smaller die, and he marks a Failure.',
    ),
    taps: [msg('Accept'), conceptAt(OTIS).goal],
    commands: [{ type: 'settle', devolve: ['c2.2'] }],
  },
  {
    when: (view) => at('play', 2)(view) && living(view).length === PLAYERS.length,
    say: msg('Wren needs to swim back for her camera, against the same three Dangers. The Clock is nearly out.'),
    ...challenge([msg('Challenge')], WREN, [WATER, WIRES, LOOTERS]),
  },
  {
    when: showing('death', 3),
    say: msg(
      'Beating no Danger is a Death, and each of them costs a minute. Wren is gone, but her player stays in, to set Challenges and to narrate.',
    ),
    taps: [msg('Accept')],
    commands: [{ type: 'settle' }],
  },
  {
    when: at('point', 3),
    say: msg(
      'The Clock at 0 is a Tension Point: Tension rises, and the Clock starts again. If Tension passes the number of players, you all lose.',
    ),
    taps: [msg('Raise Tension to {tension}', { tension: 2 })],
    commands: [{ type: 'raise-tension' }],
  },
  {
    when: at('danger', 3),
    say: msg('Things get worse: the story gains a Core Danger, and every Challenge must now hold two of them.'),
    taps: [msg('Make it Core'), msg('Give me an idea')],
    commands: [{ type: 'add-core-danger', name: TEXTS.panic }],
  },
  {
    when: at('zero', 3),
    say: msg('A Tension Point also brings hope. In the Zero Challenge, Vera looks for a way out.'),
    ...challenge([msg('Set the Zero Challenge')], VERA, [WATER, WIRES], { kind: 'zero' }),
  },
  blitz(4, msg('She finds one. After every roll, another player narrates what happened.')),
  {
    when: at('option', 4),
    say: msg(
      'A Survival Option is how you win. One player says what it is, and each of the others adds an Obstacle; saying them aloud is enough.',
    ),
    taps: [msg('Write it down')],
    commands: [{ type: 'reveal-option', tie: { by: 'p3', opposes: 'c1' } }],
  },
  {
    when: (view) => at('play', 4)(view) && view.survival.length > 0,
    say: msg('Half of the Obstacles must be cleared, with a Challenge each. Otis takes on the first.'),
    ...challenge([msg('Way out'), msg('Take it on')], OTIS, [WATER, LOOTERS], { obstacle: 'o1.1' }),
  },
  blitz(5, msg('The Obstacle is cleared. A Blitz also puts a Charge on an Asset, which can buy a reroll later.')),
  {
    when: (view) =>
      at('play', 5)(view) && view.survival[0]?.obstacles.some(({ status }) => status === 'cleared') === true,
    say: msg(
      'Now you may try the final Challenge. Each Obstacle that is left will cost a life, but Otis will not wait.',
    ),
    ...challenge([msg('Way out'), msg('Final Challenge')], OTIS, [WIRES, LOOTERS], { kind: 'final', option: 'o1' }),
  },
  blitz(
    6,
    msg(
      'The way out is reached; a Skate would have done too. After any roll, another player may offer you a Hero die, but you must never ask for one.',
    ),
  ),
  {
    when: at('lives', 6),
    say: msg('One Obstacle was left, so one character stays behind. Otis volunteers.'),
    taps: [msg('Say goodbye'), conceptAt(OTIS).name],
    commands: [{ type: 'pay-lives', volunteers: ['c2'] }],
  },
  {
    when: ({ ending }) => ending === 'won',
    say: msg(
      'Someone got out alive, so the whole table wins. For a full win, each survivor must first achieve their Goal, by making it the Need of a Challenge.',
    ),
    taps: [],
    commands: [],
  },
];

/** Three players in the flood, with 5 minutes on the Clock. The seed rolls a Boon, a Skate, a Death, then Blitzes. */
export const LESSON: Lesson<Command, View> = {
  seed: 'lesson-1145',
  opening: [
    {
      type: 'start',
      mode: 'normal',
      options: [],
      scenario: FLOOD.scenario,
      seats: PLAYERS.map((player, seat) => ({ player, danger: dangerAt(seat), concept: conceptAt(seat) })),
      central: WATER,
      intros: false,
    },
    { type: 'buy-asset', who: 'c3', kind: 'knack', name: TEXTS.climbing, sides: 8 },
  ],
  steps: STEPS,
};
