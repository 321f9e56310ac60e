import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { Playthrough } from '../../../src/engine/playthrough';
import { setupAgain } from '../../../src/games/dont-die/rules/again';
import { COMMANDS } from '../../../src/games/dont-die/rules/game';
import { ADA, BO, CY, gameOf, HANDS, kill, OTIS, roll, settle, VERA, WATER } from '../../support/dont-die';
import { rules, scribble, setup, step } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { expectJunkRefused, recordCommands } from '../../support/junk';

const { concept } = setup({ players: 8 }).seats[7];

/** What the bot seldom or never sends. */
const RARE = [
  { type: 'name-danger', player: ADA, name: 'Eels' },
  { type: 'choose-disaster', central: WATER, goalKind: 'escape', goal: 'Get out' },
  { type: 'branch-asset', kind: 'knack', name: 'Wading' },
  { type: 'pass-tool', asset: HANDS, to: OTIS },
  { type: 'join', name: 'Zed', concept },
  { type: 'bring-character', player: ADA, concept },
  { type: 'rename', id: VERA, names: { name: 'Val' } },
  { type: 'rule-scenario', scenario: setup().scenario },
  { type: 'rule-asset', asset: HANDS, name: 'Grip', die: 8, charges: 1 },
  { type: 'rule-new-asset', who: VERA, kind: 'failure', against: WATER },
  { type: 'rule-danger', danger: WATER, name: 'Tide', tallies: 1 },
  { type: 'rule-option', option: 'o1', name: 'A raft', lost: true },
  { type: 'rule-obstacle', obstacle: 'o1.1', status: 'cleared' },
  { type: 'rule-new-obstacle', option: 'o1', name: 'Reeds' },
  { type: 'rule-new-danger', name: 'Eels', core: false },
  { type: 'rule-new-option', name: 'A raft' },
  { type: 'rule-life', who: VERA, alive: false },
  { type: 'switch-option', option: 'last-ditch', on: true },
  { type: 'pay-lives', volunteers: [VERA] },
  { type: 'write-goal', who: VERA, goal: 'Get even' },
  { type: 'obstruct-goal', who: VERA, obstacles: ['Reeds', ''] },
  { type: 'offer-asset', who: VERA, asset: HANDS },
  { type: 'last-ditch', asset: HANDS },
  { type: 'mark-asked', asked: true },
  { type: 'rule-meters', clock: 5, heroPool: [4, 6] },
  ...['leave', 'rejoin', 'see-slip'].map((type) => ({ type, player: BO })),
  ...['stop-game', 'set-aside', 'drop-challenge', 'skip-intros', 'raise-asset'].map((type) => ({ type })),
  { type: 'erase', ids: ['s1'] },
  { type: 'remove-pin', id: 'x' },
  { type: 'place-pin', pin: { id: 'x', kind: 'character', who: VERA, label: 'Vera', x: 5, y: 5 } },
];

test('junk in any command gets a refusal, never an error', () => {
  const sent = [];
  for (const [seed, mode] of ['normal', 'hardcore', 'normal', 'hardcore'].entries()) {
    const game = new Playthrough(rules, `junk ${seed}`, 0);
    recordCommands(game, sent);
    game.play(setup({ mode, intros: seed < 2, options: ['secret-factions', 'fresh-blood', 'last-ditch'] }));
    const random = chanceFrom(game.seed)('bot');
    scribble(game, random);
    for (let turn = 0; step(game, random); turn++) sent.push({ state: game.state, command: RARE[turn % RARE.length] });
  }
  expect([...new Set(sent.map(({ command }) => command.type))].sort()).toEqual(Object.keys(COMMANDS).sort());
  expectJunkRefused(rules, sent);
});

test.each([
  [{ type: 'see-slip', player: BO }, [BO]],
  [{ type: 'give-tool', who: VERA, by: CY, name: 'Rope' }, [CY]],
  [{ type: 'offer-hero-die', by: BO, sides: 6 }, [BO]],
  [settle(), [ADA]],
  [kill(OTIS), []],
  [{ type: 'remove-pin', id: 'x' }, [ADA, BO, CY]],
])('on a player’s own screen, %j is for %j', (command, senders) => {
  const { state } = gameOf([roll([1])], { options: ['secret-factions'] });
  const codeFor = (actor) => rules.decide(state, command, { chance: chanceFrom('x'), now: 0 }, actor).refused;
  expect([ADA, BO, CY].filter((player) => codeFor({ player }) !== 'forbidden')).toEqual(senders);
  expect(codeFor('room')).toBeUndefined();
});

test('skipping with no Challenge at hand makes no entry', () => {
  expect(gameOf().attempt({ type: 'drop-challenge' })).toEqual([]);
});

describe('a game that begins with no characters', () => {
  const whole = setup({ players: 3, intros: true, options: ['secret-factions'] });
  const begun = () =>
    new Playthrough(rules, 'test', 0).play({ ...whole, seats: whole.seats.map(({ concept: _, ...seat }) => seat) });
  const bring = (seat) => ({ type: 'bring-character', player: `p${seat + 1}`, concept: whole.seats[seat].concept });

  test('deals its slips first, and waits', () => {
    const game = begun().play({ type: 'see-slip', player: BO });
    expect(game.view({ player: BO })).toMatchObject({ owed: 'cast', ending: undefined });
    expect(game.view({ player: BO }).players.map(({ side }) => side !== undefined)).toEqual([false, true, false]);
    expect(english(game.attempt({ type: 'frame-scene', framing: {} }).reason)).toBe(
      'Every player needs a character first.',
    );
    expect(setupAgain(game.state).seats).toHaveLength(3);
  });

  test('takes one character from each player, in any order, and then plays its intros in seat order', () => {
    const game = begun();
    expect(game.attempt(bring(2), { player: ADA }).refused).toBe('forbidden');
    for (const seat of [2, 0, 1]) game.attempt(bring(seat), { player: `p${seat + 1}` });
    expect(game.view()).toMatchObject({ owed: 'intro', intros: ['c2', 'c3', 'c1'] });
    expect(game.view().characters.map(({ player }) => player)).toEqual([ADA, BO, CY]);
    expect(game.attempt(bring(0)).refused).toBe('option-off');
    expect(game.undo().view().owed).toBe('cast');
  });

  test('does not wait for someone who leaves', () => {
    expect(begun().play({ type: 'leave', player: CY }, bring(0), bring(1)).view().owed).toBe('intro');
  });
});
