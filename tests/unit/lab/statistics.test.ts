import { expect, test } from 'vitest';
import { readLabRequest } from '../../../src/cli/lab-arguments';
import { FORMATS } from '../../../src/cli/lab-output';
import { examplesOf, rowsOf, verdictOf } from '../../../src/lab/findings';
import { playGame, seedOf } from '../../../src/lab/play';
import { runPlan } from '../../../src/lab/run';
import { meanOf, medianOf, rateOf } from '../../../src/lab/statistics';
import { playBatch } from '../../../src/lab/tally';
import { english } from '../../support/english';

const request = (line) => readLabRequest(line.split(' ').filter(Boolean));

function played(line) {
  const { kit, plan } = request(line);
  return { kit, plan, tally: playBatch(kit, { plan, from: 0, to: plan.games }) };
}

const near = (mean, low, high) => ({ mean, low: expect.closeTo(low, 2), high: expect.closeTo(high, 2) });

test('intervals and medians match worked values', () => {
  expect(rateOf(50, 100)).toEqual(near(50, 40.383, 59.617));
  expect(rateOf(0, 10)).toEqual(near(0, 0, 27.753));
  expect(meanOf({ '-1': 50, 3: 50 })).toEqual(near(1, 0.606, 1.394));
  expect(medianOf({ 10: 1, 2: 2, '-4': 1, 30: 1 })).toBe(2);
});

test('any number of runners, finishing in any order, give the same tally', async () => {
  const { kit, plan, tally } = played('gimme-shelter --players 3 --games 50 --vs --style mutinous');
  const slowBy = (turns) => async (batch) => {
    for (let turn = 0; turn < turns; turn++) await undefined;
    return playBatch(kit, batch);
  };
  expect(await runPlan(plan, [slowBy(30), slowBy(0), slowBy(9)])).toEqual(tally);
});

test('a cancelled run counts nothing more', async () => {
  const { kit, plan } = request('gimme-shelter --games 1000');
  const cancel = new AbortController();
  const tally = await runPlan(plan, [async (batch) => playBatch(kit, batch)], () => cancel.abort(), cancel.signal);
  expect(tally.games).toBe(20);
});

test('the verdict calls a large difference real, and none or a few games luck', () => {
  const verdict = (line) => {
    const { kit, tally } = played(line);
    return english(verdictOf(kit, rowsOf(kit, tally)));
  };
  expect(verdict('dont-die --games 30 --vs --threshold 6')).toMatch(/^The difference is real. “They made it” goes/);
  expect(verdict('dont-die --games 20 --vs --threshold 4')).toMatch(/^No clear difference/);
  expect(verdict('dont-die --games 5 --vs --threshold 6')).toMatch(/^No clear difference/);
});

test('the examples are the shortest game, one of the median length, and the longest', () => {
  const { kit, plan, tally } = played('dont-die --games 21');
  const lengthOf = (number) => playGame(kit, plan.settings[0], seedOf(plan.seed, number)).measures.length;
  const lengths = Array.from({ length: 21 }, (_, number) => lengthOf(number)).sort((a, b) => a - b);
  expect(Object.values(examplesOf(tally.sides[0])).map(lengthOf)).toEqual([lengths[0], lengths[10], lengths[20]]);
});

test('the command prints a table, JSON and CSV, and each says that bots played', () => {
  const { kit, plan, tally } = played('dont-die --players 3 --games 12 --seed x --vs --options last-ditch,long-clock');
  const json = JSON.parse(FORMATS.json(kit, plan, tally));
  expect(json).toMatchObject({ games: 12, versus: { setting: { players: 3, options: ['long-clock', 'last-ditch'] } } });
  expect(Object.values(json.endings).reduce((sum, count) => sum + count)).toBe(12);
  expect(json.note).toContain('Bots do not role-play');
  const table = FORMATS.table(kit, plan, tally);
  expect(table).toContain('B: 3 players, typical bots, normal, long-clock, last-ditch');
  expect(table).toContain(json.note);
  expect(table).not.toMatch(/[{}]|NaN/);
  const [head, first] = FORMATS.csv(kit, plan, tally).split('\n');
  expect(head).toBe('setting,figure,unit,bot_games,mean,low,high');
  expect(first).toContain(`A,won,percent,12,${((100 * json.endings.won) / 12).toFixed(3)},`);
});

test.each([
  ['', 'name a game first. Choose from: dont-die, gimme-shelter'],
  ['chess', 'Choose from: dont-die, gimme-shelter'],
  ['dont-die --players 9', 'from 2 to 8, not "9"'],
  ['dont-die --games 1e3', 'from 1 to 1000000'],
  ['dont-die --style constructor', 'typical, careful, reckless'],
  ['dont-die --mode easy', 'normal, hardcore'],
  ['dont-die --options last-ditch,luck', 'no "luck". Choose from: long-clock'],
  ['dont-die --options open-factions,secret-factions', 'not both'],
  ['gimme-shelter --threshold 5', 'It takes: --players, --style, --options, --games'],
  ['dont-die --seed --json', '--seed needs a value'],
  ['dont-die --json=no', '--json takes no value'],
  ['dont-die --json --csv', 'choose --json or --csv'],
  ['dont-die --vs', 'say what differs'],
])('“go-bag lab %s” names what would be right', (line, message) => {
  expect(() => request(line)).toThrow(message);
});
