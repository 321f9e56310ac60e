import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { FLOOD } from '../../../src/games/dont-die/content/scenario-flood';
import { afterCommand } from '../../../src/games/dont-die/rules/forecast';
import { OPTION_IDS } from '../../../src/games/dont-die/rules/rule-set';
import { SWITCHABLE_OPTIONS } from '../../../src/games/dont-die/rules/rulings';
import { COLD, DALE, failure, gameOf, kill, OTIS, roll, settle, VERA, WATER, WREN } from '../../support/dont-die';
import { begin, rules, step } from '../../support/dont-die-bot';

/** Every ruling that has an opposite, as [the ruling, the ruling back]. */
function rulingsOn(state, random) {
  const pair = (common, there, back) => [
    { ...common, ...there },
    { ...common, ...back },
  ];
  const { clock, pointDue, tension, heroPool, scenario } = state;
  const character = random.pick(state.characters);
  const player = random.pick(state.players);
  const asset = random.pick(character.assets);
  const danger = random.pick(state.dangers);
  const option = random.pick(SWITCHABLE_OPTIONS);
  const on = state.options.includes(option);
  const dots = asset.kind === 'failure' ? { marks: random.die(9) } : { charges: random.die(3) - 1 };
  const seat = [
    { type: 'leave', player: player.id },
    { type: 'join', name: player.name },
  ];
  return [
    pair({ type: 'rule-meters' }, { clock: random.pick([0, 5]) }, { clock, ...(pointDue && { pointDue }) }),
    pair({ type: 'rule-meters' }, { tension: random.die(state.players.length), heroPool: [10] }, { tension, heroPool }),
    pair({ type: 'switch-option', option }, { on: !on }, { on }),
    pair(
      { type: 'rule-scenario' },
      { scenario: { ...scenario, goalKind: 'defeat', goal: 'Win', title: '' } },
      { scenario },
    ),
    pair({ type: 'rename', id: player.id }, { names: { name: 'Other' } }, { names: { name: player.name } }),
    pair(
      { type: 'rename', id: character.id },
      { names: { name: 'Other', archetype: 'Other', fear: 'Other' } },
      { names: character },
    ),
    pair(
      { type: 'rule-asset', asset: asset.id },
      { name: 'Other', die: random.pick([4, 10, 'lost']), ...dots },
      asset.sides ? { ...asset, die: asset.sides } : { ...asset, die: asset.lost ? 'lost' : 'noted' },
    ),
    pair(
      { type: 'rule-danger', danger: danger.id },
      { name: 'Other', core: !danger.core, locked: !danger.locked, removed: !danger.removed, tallies: 7 },
      danger,
    ),
    player.left ? seat.toReversed() : seat,
    ...state.characters
      .filter(({ fate }) => fate?.cause !== 'left')
      .map(({ id, fate }) => pair({ type: 'rule-life', who: id }, { alive: !!fate }, { alive: !fate })),
    ...state.survival.flatMap((way) => {
      const obstacle = random.pick(way.obstacles);
      return [
        pair({ type: 'rule-option', option: way.id }, { name: 'Other', lost: !way.lost }, way),
        pair({ type: 'rule-obstacle', obstacle: obstacle.id }, { name: 'Other', status: 'blocked' }, obstacle),
      ];
    }),
  ];
}

const tableOf = (state) => ({ ...rules.view(state, 'all'), options: state.options.toSorted() });

test('ruling anything and ruling it back gives the same table', () => {
  const tried = new Set();
  for (let number = 0; number < 8; number++) {
    const random = chanceFrom('ruling back')(number);
    const options = OPTION_IDS.filter(() => random.die(3) === 1);
    const game = begin({
      seed: `${number}`,
      players: 3 + (number % 4),
      mode: number % 3 ? 'normal' : 'hardcore',
      intros: number % 2 === 0,
      options,
    });
    while (step(game, random) && !game.state.ending) {
      const before = JSON.stringify(tableOf(game.state));
      for (const [there, back] of rulingsOn(game.state, random)) {
        const ruled = afterCommand(game.state, there);
        if (!ruled) continue;
        const restored = afterCommand(ruled, back);
        const words = `game ${number}: ${JSON.stringify(there)}`;
        if (!restored) throw new Error(`${words} cannot be ruled back`);
        // Comparing text first is much quicker.
        if (JSON.stringify(tableOf(restored)) !== before) expect(tableOf(restored), words).toEqual(tableOf(game.state));
        tried.add(there.type);
      }
    }
  }
  expect(tried.size).toBe(11);
});

const revive = (who) => ({ type: 'rule-life', who, alive: true });

test.each([
  ['a lock', [{ type: 'rule-danger', danger: WATER, locked: true }], [kill(VERA), revive(VERA)]],
  ['the dice on the table', [roll([4])], [kill(VERA), revive(VERA)]],
  ['the cause of a death', [roll([1]), settle()], [revive(VERA), kill(VERA)]],
  ['the game, when the last character is ruled dead', [kill(OTIS), kill(WREN), kill(DALE)], [kill(VERA), revive(VERA)]],
  [
    'a Failure’s own name',
    [failure(VERA, COLD), { type: 'rule-asset', asset: 'c1.3', name: 'Numb' }],
    ['Frost', FLOOD.dangers[3]].map((name) => ({ type: 'rule-danger', danger: COLD, name })),
  ],
])('ruling back keeps %s', (_, before, rulings) => {
  expect(gameOf([before, rulings]).view()).toEqual(gameOf(before).view());
});

test('a roll that a ruling took away stays away once play has moved on', () => {
  expect(gameOf([roll([4]), kill(VERA), roll([1], { who: OTIS }), settle(), revive(VERA)]).view().owed).toBe('play');
});
