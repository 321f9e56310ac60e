import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf, labelOf } from '../../../src/engine/history';
import { plain } from '../../../src/engine/names';
import { Playthrough } from '../../../src/engine/playthrough';
import { Timeline } from '../../../src/engine/timeline';
import { STAGES } from '../../../src/games/dont-die/about';
import { setupAgain } from '../../../src/games/dont-die/rules/again';
import { living } from '../../../src/games/dont-die/rules/lookup';
import { OPTION_IDS } from '../../../src/games/dont-die/rules/rule-set';
import { begin, rules, step } from '../../support/dont-die-bot';
import { english } from '../../support/english';

function brokenInvariants(state) {
  const assets = state.characters.flatMap((character) => character.assets);
  const bests = living(state).flatMap((character) => [
    ...new Set(
      character.assets
        .filter(({ sides, kind }) => sides === 10 && kind !== 'tool' && kind !== 'failure')
        .map(({ name }) => plain(name)),
    ),
  ]);
  const holds = {
    dice: assets.every(({ sides, lost, kind }) =>
      sides ? [4, 6, 8, 10].includes(sides) && !lost : lost || kind === 'failure',
    ),
    charges: assets.every(({ charges }) => charges >= 0 && charges <= 2),
    clock: state.clock >= 0 && state.clock <= state.ruleSet.clockStart,
    tension: state.tension >= 1 && (state.tension <= state.players.length || state.ending === 'doom'),
    bests: new Set(bests).size === bests.length,
    alive: living(state).length > 0 || state.ending === 'all-dead',
  };
  return Object.keys(holds).filter((name) => !holds[name]);
}

function playOut(number, choices) {
  const random = chanceFrom('bot')(number);
  const game = begin({
    seed: `game ${number}`,
    players: 2 + (number % 7),
    intros: number % 2 === 0,
    ...choices(random),
  });
  const broken = [];
  while (step(game, random) && game.timeline.steps.length < 2000) broken.push(...brokenInvariants(game.state));
  expect(broken, `game ${number}`).toEqual([]);
  return game;
}

const anyOptions = (random) => OPTION_IDS.filter(() => random.die(3) === 1);

describe.each([
  ['Normal', 50, ['won', 'doom', 'all-dead'], () => ({})],
  ['Hardcore', 20, ['won', 'all-dead'], () => ({ mode: 'hardcore' })],
  [
    'random options',
    50,
    ['won', 'doom', 'all-dead'],
    (random) => ({ mode: random.pick(['normal', 'hardcore']), options: anyOptions(random) }),
  ],
])('a bot playing %s', (_, count, reached, choices) => {
  test(`finishes ${count} games or more within the invariants, and reaches ${reached.join(', ')}`, () => {
    const endings = [];
    // Some endings are rare, so it plays on until it has seen them.
    const wantsMore = () => endings.length < count || !reached.every((ending) => endings.includes(ending));
    while (wantsMore() && endings.length < 300) endings.push(playOut(endings.length, choices).state.ending);
    expect(endings).not.toContain(undefined);
    expect(endings).toEqual(expect.arrayContaining(reached));
  });

  test('leaves a log that folds to the live state, reads as sentences and can be played again', () => {
    for (let number = 0; number < 10; number++) {
      const game = playOut(number, choices);
      expect(new Timeline(rules, JSON.parse(JSON.stringify(game.entries))).state).toEqual(game.state);
      const { steps } = game.timeline;
      const lines = english(historyOf(rules, steps, 'room')).flatMap((moment) => moment.lines);
      expect(lines.filter((line) => /undefined|NaN|\[object|false|[§{}]/.test(line))).toEqual([]);
      expect(english(steps.map((made) => labelOf(rules, made)))).not.toContain('the last step');
      const stored = steps.flatMap(({ after, before }) => [
        rules.summarise(after).progress,
        rules.chapter(after, before),
      ]);
      expect(Object.values(STAGES)).toEqual(expect.arrayContaining(stored.map(({ id }) => id)));
      const again = new Playthrough(rules, 'again', 0).play({ type: 'start', ...setupAgain(game.state) });
      expect(rules.summarise(again.state).players).toEqual(rules.summarise(game.state).players);
      expect(again.state.ruleSet).toEqual(game.state.ruleSet);
    }
  });

  test('can undo and redo any step without changing anything', () => {
    const random = chanceFrom('undo')(count);
    const game = begin({ players: 5, intros: true, ...choices(random) });
    for (let before = game.state; step(game, random); before = game.state) {
      const after = game.state;
      expect(game.undo().state).toEqual(before);
      expect(game.redo().state).toEqual(after);
    }
  });
});
