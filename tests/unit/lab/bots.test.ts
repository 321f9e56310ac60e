import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LAB_KITS } from '../../../src/cli/lab-kits';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf } from '../../../src/engine/history';
import { validateEvents } from '../../../src/engine/moves';
import { Playthrough } from '../../../src/engine/playthrough';
import { Timeline } from '../../../src/engine/timeline';
import { oddsOf } from '../../../src/games/dont-die/rules/pool';
import { resultOf } from '../../../src/games/dont-die/rules/verdict';
import { rowsOf } from '../../../src/lab/findings';
import { logOf, MOVE_MS, playGame } from '../../../src/lab/play';
import { usualSetting } from '../../../src/lab/setting';
import { sampledOutcomes } from '../../../src/lab/setup-figures';
import { playBatch } from '../../../src/lab/tally';
import { english } from '../../support/english';

const [DONT_DIE, SHELTER] = LAB_KITS;

/** Every style, mode and option comes up, at tables of every size. */
function settings(kit, count) {
  const random = chanceFrom('settings')(kit.id);
  const { fewest, most } = kit.players;
  return Array.from({ length: count }, (_, at) => {
    const options = Object.keys(kit.options).filter(() => random.die(3) === 1);
    return {
      players: fewest + (at % (most - fewest + 1)),
      style: Object.keys(kit.styles)[at % 3],
      mode: Object.keys(kit.modes)[at % 2],
      options: options.filter((id, place) => !options.slice(0, place).includes(kit.options[id].excludes)),
      dials: {},
    };
  });
}

/** The same bots at a real table, with its timeline, schemas and unchanging states. They get their views as JSON. */
function realPlay(kit, setting, seed) {
  const game = new Playthrough(kit.rules, seed, 0);
  const bots = kit.bots(setting, chanceFrom(`${seed}/bots`)());
  const sent = (viewer) => JSON.parse(JSON.stringify(game.view(viewer)));
  const ask = (player, answer) => answer(sent({ player }));
  for (let command = kit.opening(setting); command; command = bots({ view: sent('room'), ask })) {
    expect(game.attempt(command, 'room'), command.type).not.toHaveProperty('refused');
    game.now += MOVE_MS;
  }
  return game;
}

const bodies = (entries) => entries.map(({ id, gameId, ...body }) => body);
const eventsOf = (kit, setting, seed) => logOf(kit, setting, seed).flatMap(({ events }) => events);

describe.each(LAB_KITS)('$id', (kit) => {
  test('the lab writes the same logs as real play, and comes to the same outcomes', () => {
    for (const [at, setting] of settings(kit, 14).entries()) {
      const real = realPlay(kit, setting, `same ${at}`);
      expect(bodies(logOf(kit, setting, `same ${at}`))).toEqual(bodies(real.entries));
      const events = real.entries.flatMap((entry) => entry.events);
      expect(playGame(kit, setting, `same ${at}`)).toEqual(kit.outcome(real.view('all'), events));
    }
  });

  test('bots finish every game with legal moves, and never a table ruling', () => {
    const sent = new Set();
    for (const [at, setting] of settings(kit, 84).entries()) {
      const { ending, measures } = playGame(kit, setting, `legal ${at}`, ({ type }) => sent.add(type));
      expect(kit.endings).toHaveProperty([ending]);
      expect(Object.keys(measures).sort()).toEqual(Object.keys(kit.measures).sort());
    }
    expect(sent.size).toBeGreaterThan(15);
    expect([...sent].filter((type) => /^(rule|switch|skip|drop|stop)-/.test(type))).toEqual([]);
  });

  test('the figures of the setup line are fresh; if not, run `npm run lab:figures`', () => {
    const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
    expect(sampledOutcomes(kit)).toEqual(read(`tests/fixtures/${kit.id}-lab-sample.json`));
    const figures = read(`src/games/${kit.id}/content/lab-figures.json`);
    expect(Object.keys(figures)).toEqual(Object.keys(kit.setupLine.settings));
  });
});

test('Gimme Shelter’s bots play alike whatever the Disaster, and whatever the Duration unless the Prepper tells', () => {
  function movesWith(style, seed, cards) {
    const moves = [];
    const playInPlace = (state, ...rest) => {
      const events = SHELTER.rules.playInPlace(state, ...rest);
      if (state.cards.disaster) Object.assign(state.cards, cards);
      return events;
    };
    const kit = { ...SHELTER, rules: { ...SHELTER.rules, playInPlace } };
    playGame(kit, { ...usualSetting(SHELTER), style }, seed, (command) => moves.push(command));
    return moves;
  }
  const disasters = ['hearts', 'clubs'].map((suit) => ({ disaster: { rank: '2', suit } }));
  const durations = ['A', 'K'].map((rank) => ({ duration: { rank, suit: 'clubs' } }));
  for (const style of Object.keys(SHELTER.styles)) {
    expect(movesWith(style, 'secret', disasters[0])).toEqual(movesWith(style, 'secret', disasters[1]));
    const [short, long] = durations.map((cards) => JSON.stringify(movesWith(style, 'secret', cards)));
    expect(short === long).toBe(style !== 'sharing');
  }
});

test('first throws come out as the exact odds say', () => {
  const sums = Object.fromEntries(['blitz', 'skate', 'death'].map((id) => [id, { seen: 0, expected: 0, variance: 0 }]));
  for (let at = 0; at < 120; at++) {
    const setting = { ...usualSetting(DONT_DIE), mode: at % 2 ? 'hardcore' : 'normal' };
    for (const { stakes, dice, exploding } of eventsOf(DONT_DIE, setting, `odds ${at}`).filter(({ dice }) => dice)) {
      const pool = dice.filter(({ extra }) => !extra);
      sums[resultOf({ ...stakes, dice, givenUp: [] })].seen++;
      for (const [id, chance] of Object.entries(oddsOf(stakes, pool, exploding))) {
        sums[id].expected += chance;
        sums[id].variance += chance * (1 - chance);
      }
    }
  }
  for (const { seen, expected, variance } of Object.values(sums)) {
    expect(seen).toBeGreaterThan(100);
    expect(Math.abs(seen - expected)).toBeLessThan(3 * Math.sqrt(variance));
  }
});

test('the food deal averages 340/54 a player, and a sharing table goes hungry when it runs out', () => {
  const plan = { game: SHELTER.id, settings: [{ ...usualSetting(SHELTER), players: 6 }], seed: 'food', games: 200 };
  const rows = rowsOf(SHELTER, playBatch(SHELTER, { plan, from: 0, to: plan.games }));
  const figure = (id) => rows.find((row) => row.id === id).sides[0];
  const { mean, high } = figure('food');
  expect(Math.abs(mean - (6 * 340) / 54)).toBeLessThan(1.5 * (high - mean));
  // Six nights are fed on average. Event cards cost a little, and games with less food go hungry more often.
  expect(figure('firstHunger').mean).toBeGreaterThan(5.5);
  expect(figure('firstHunger').mean).toBeLessThan(7);
});

test('dials change the threshold and the Clock in a log that replays, but that no stored game can keep', () => {
  const entries = logOf(DONT_DIE, { ...usualSetting(DONT_DIE), dials: { threshold: 5, clock: 6 } }, 'dials');
  const { steps, state } = new Timeline(DONT_DIE.rules, entries);
  expect(steps[0].after.clock).toBe(6);
  expect(state.ending).toBeDefined();
  const rolls = entries.flatMap(({ events }) => events).filter(({ dice }) => dice);
  expect(new Set(rolls.flatMap(({ stakes }) => stakes.threats.map(({ difficulty }) => difficulty)))).toEqual(
    new Set([5]),
  );
  expect(english(historyOf(DONT_DIE.rules, steps, 'all').flatMap(({ lines }) => lines)).join()).not.toContain('Fear');
  expect(validateEvents(DONT_DIE.rules.schemas, entries[0].events)[0].ruleSet).not.toHaveProperty('threshold');
});
