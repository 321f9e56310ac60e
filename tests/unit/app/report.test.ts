import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { nameHider } from '../../../src/app/report/hide-names';
import { reportOf } from '../../../src/app/report/report';
import { reportCsv, reportMarkdown } from '../../../src/app/report/report-files';
import { msg } from '../../../src/engine/message';
import { limitsAgreed, noteJotted, questionAnswered } from '../../../src/engine/notes';
import { playtestOf } from '../../../src/engine/playtest';
import { Timeline } from '../../../src/engine/timeline';
import { ABOUT as DIE_COVER } from '../../../src/games/dont-die/about';
import { REPORTER as DIE_REPORTER } from '../../../src/games/dont-die/ui/report/reporter';
import { ABOUT as SHELTER_COVER } from '../../../src/games/gimme-shelter/about';
import { REPORTER as SHELTER_REPORTER } from '../../../src/games/gimme-shelter/ui/report/reporter';
import { framesFor } from '../../../src/host/frames';
import { OpenGame } from '../../../src/host/open-game';
import { rowOf } from '../../../src/storage/game-row';
import { readFile } from '../../../src/storage/read-file';
import { restore } from '../../../src/storage/restore';
import { translate } from '../../../src/ui/translate';
import { ADA, BO, gameOf, HANDS, meters, roll, ruleAsset, settle, WATER } from '../../support/dont-die';
import { FROZEN_SAVES } from '../../support/frozen-saves';
import { DONT_DIE, GAMES, pausedDay, played, SHELTER } from '../../support/games';

const MINUTE = 60_000;
const HOSTS = {
  [DONT_DIE.id]: {
    cover: DIE_COVER,
    kit: { rules: DONT_DIE.bot.rules, report: DIE_REPORTER, seats: ({ players }) => players },
  },
  [SHELTER.id]: {
    cover: SHELTER_COVER,
    kit: { rules: SHELTER.bot.rules, report: SHELTER_REPORTER, seats: ({ characters }) => characters },
  },
};

function sourceOf(id, { timeline }) {
  const { kit, cover } = HOSTS[id];
  const entries = timeline.steps.map(({ entry }) => entry);
  return { kit, cover, row: rowOf(id, kit.rules, entries, timeline), playtest: playtestOf(kit, timeline) };
}

const reportOn = (id, games, withNames = false) =>
  reportOf(
    [games].flat().map((game) => sourceOf(id, game)),
    withNames,
  );
const rowsOf = (report, title) => report.parts[0].tables.find((table) => table.title === title)?.rows.slice(1);
const note = (game, event) => game.add({ track: 'notes', events: [event] });
const jot = (game, id, text, at = game.now) => note(game, noteJotted({ id, at, text }));

test('first throws stand against exact odds, by Tension, without undone or skipped rolls', () => {
  const game = gameOf([roll([4], { dangers: [WATER] }), settle(), roll([1])]).undo();
  game.play(roll([2], { need: 'Skipped' }), { type: 'drop-challenge' }, meters({ tension: 2 }));
  game.play(roll([1, 1], { own: [HANDS] }), { type: 'offer-hero-die', by: BO, sides: 6, faces: [2] }, settle());
  const report = reportOn(DONT_DIE.id, game);
  // A d6 beats one Danger half of the time. A d6 and a d10 beat two with 0.5 × 0.7, and none with 0.5 × 0.3.
  const [first, second, all] = rowsOf(report, 'First throws against the odds');
  expect(first).toEqual([1, 1, 1, 0.5, 0, 0, 0, 0.5]);
  expect(second).toEqual([2, 1, 0, expect.closeTo(0.35, 0.9), 0, 0.5, 1, expect.closeTo(0.15, 0.9)]);
  expect(all.slice(0, 3)).toEqual(['All', 2, 1]);
  expect(rowsOf(report, 'How the Challenges ended').at(-1)).toEqual(['All', 2, 0, 0, 0, 0, 1]);
  expect(rowsOf(report, 'Charges and Hero dice')).toEqual([[1, 1, 0, 0, 1, 1, 0]]);
  expect(rowsOf(report, 'Table rulings').map((row) => row[2])).toEqual(['Table ruling: Tension goes from 1 to 2.']);
  expect(reportCsv(report)).not.toContain('Skipped');
});

test('the duration leaves out breaks, notes and whatever follows the ending', () => {
  const game = gameOf();
  const after = (minutes) => Object.assign(game, { now: game.now + minutes * MINUTE });
  after(10).play(meters({ clock: 9 }));
  after(5).undo();
  jot(after(30), 'n', 'At lunch');
  after(30).play(ruleAsset(HANDS, { die: 8 }));
  after(40).play({ type: 'stop-game' });
  after(20).play({ type: 'mark-goal', asset: 'c1.2', achieved: true });
  expect(sourceOf(DONT_DIE.id, game).playtest).toMatchObject({ minutes: 55, breaks: 1 });
});

test('a note keeps its moment through later play and a correction, and can be removed', () => {
  const game = gameOf([meters({ clock: 9 })]);
  const begun = game.now;
  game.now += MINUTE;
  game.play(meters({ clock: 8 }));
  jot(jot(game, 'a', 'Slwo', begun), 'b', 'Gone');
  jot(jot(game, 'a', 'Slow', begun), 'b', '');
  const notes = () => rowsOf(reportOn(DONT_DIE.id, game), 'Notes').map((row) => row.slice(2));
  expect(notes()).toEqual([['Slow', 'Table ruling: the Clock goes from 12 to 9.']]);
  game.undo().undo();
  expect(notes()).toEqual([['Slow', '']]);
  jot(
    game
      .redo()
      .play(meters({ clock: 3 }))
      .undo(),
    'c',
    'After an undo',
  );
  expect(notes()[1]).toEqual(['After an undo', 'Table ruling: the Clock goes from 12 to 9.']);
});

test('the latest answer stands, and several games are counted', () => {
  const answer = (game, choice) => note(game, questionAnswered({ question: 'dice', choice, text: '' }));
  const games = [
    answer(answer(gameOf(), 'easy'), 'rough'),
    answer(gameOf(), 'rough'),
    answer(answer(gameOf(), 'easy')),
  ];
  expect(rowsOf(reportOn(DONT_DIE.id, games), 'The debriefs, counted')).toEqual([
    ['How hard were the rolls?', 'Too harsh', 2],
  ]);
});

test.each(['room', { player: ADA }])('no frame of %j holds a note or an answer', (viewer) => {
  const game = note(jot(gameOf(), 'n', 'Psst'), questionAnswered({ question: 'dice', text: 'Psst' }));
  const open = OpenGame.inMemory(game.game, { row: sourceOf(DONT_DIE.id, game).row, entries: game.entries });
  for (const entry of game.entries) expect(JSON.stringify(framesFor(open, viewer)(1, entry))).not.toContain('Psst');
});

test('names are left out of notes, Needs and rulings unless asked for, and lines and veils always', () => {
  const game = gameOf([roll([4], { dangers: [WATER], need: 'Impress ADA' }), settle()]);
  game.play({ type: 'rename', id: ADA, names: { name: 'Zoë Quill' } });
  note(jot(game, 'n', 'zoe’s idea, said Bo'), limitsAgreed({ lines: 'Spiders', veils: 'Drowning pets' }));
  const [hidden, named] = [false, true].map((withNames) => reportCsv(reportOn(DONT_DIE.id, game, withNames)));
  expect(hidden).not.toMatch(/\b(ada|zo[eë]|quill|bo)\b/i);
  expect(hidden).toContain('Impress Player 1');
  expect(hidden).toContain('Player 1’s idea, said Player 2');
  expect(named).toContain('Zoë Quill');
  expect(hidden + named).not.toMatch(/Spiders|Drowning pets/);
});

const SEATS = ['Sam Lee', 'Sam Ode', 'Will', '小明', '(x+', 'O’Neil', 'Player 1'].map((name) => ({ id: name, name }));

test.each([
  ['sam  lee, LEE and Sam', 'Player 1, Player 1 and a player'],
  ['Sample the fleet', 'Sample the fleet'],
  ['我觉得小明赢了', '我觉得Player 4赢了'],
  ["(x+ o'neil @will_2", 'Player 5 Player 6 @Player 3_2'],
  ['Ask Kim', 'Ask a player'],
  [msg('{name} will go.', { name: 'Will' }), 'Player 3 will go.'],
])('without names, %j reads %j', (typed, hidden) => {
  expect(translate(nameHider(SEATS, [{ id: 'p1', name: 'Kim' }])(typed))).toBe(hidden);
});

test.each([
  '=1+1',
  '+1',
  '-1',
  '@SUM(A1)',
  ' \t=1',
  '=A1\n=B1',
  '\u2068=1',
  '\u200b=1',
  '＝1',
  'a;=1',
  'a;"=1',
  'a",=1',
])('in CSV, %j is no formula, whichever mark splits the cells', (typed) => {
  const csv = reportCsv(reportOn(DONT_DIE.id, jot(gameOf(), 'n', typed)));
  expect(csv[0]).toBe('\ufeff');
  const { data, errors } = Papa.parse(csv.trimEnd());
  expect(errors).toEqual([]);
  expect(new Set(data.map((row) => row.length)).size).toBe(1);
  expect(data.findLast((row) => row[1] === 'Notes')[4]).toContain('1');
  const cells = [...data.flat(), ...csv.split(/[;\n]/)];
  expect(cells.filter((cell) => /^[\s"\p{Cf}]*[=+\-@＝]/u.test(cell))).toEqual([]);
});

test('in Markdown, a note stays in its cell as text', () => {
  const markdown = reportMarkdown(reportOn(DONT_DIE.id, jot(gameOf(), 'n', '<img src=x> | [a](b)\n# c')));
  expect(markdown).toContain('| &lt;img src=x&gt; \\| \\[a\\](b) \\# c |');
});

/** The same log with other secrets in it. */
const twinOf = ({ game, entries }, change) => ({
  timeline: new Timeline(game, JSON.parse(JSON.stringify(entries), change)),
});

test('running games that differ only in their secrets have the same report', () => {
  const sides = gameOf([roll([4], { dangers: [WATER] }), settle()], { options: ['secret-factions'] });
  const swapped = twinOf(sides, (key, value) =>
    key === 'side' ? (value[0] === 'p' ? 'antagonist' : 'protagonist') : value,
  );
  expect(swapped.timeline.state).not.toEqual(sides.state);
  expect(reportOn(DONT_DIE.id, swapped, true)).toEqual(reportOn(DONT_DIE.id, sides, true));

  const bunker = pausedDay({ closedBooks: true });
  const { prepper, characters } = bunker.state;
  const guest = characters.find(({ id }) => id !== prepper).id;
  bunker.play({ type: 'rule-supplies', holder: guest, change: { food: 2, medicine: 0, ammo: 0 } });
  jot(bunker.play({ type: 'exile', who: [guest] }), 'n', 'Tense');
  const twin = twinOf(bunker, (_, value) => {
    if (value?.type === 'supplies-ruled') return { ...value, change: { food: 1, medicine: 3, ammo: 2 } };
    if (value?.type === 'dealt') return { ...value, food: value.food + 3, ammo: value.ammo + 1 };
    return value?.suit ? { rank: 'K', suit: value.suit === 'hearts' ? 'clubs' : 'hearts' } : value;
  });
  const noise = { type: 'noise-queued', who: guest, day: 2, noise: 'wind', percent: 50 };
  const last = twin.timeline.steps.at(-1).entry;
  twin.timeline.append({ ...last, seq: last.seq + 1, at: last.at + 9 * MINUTE, track: 'noises', events: [noise] });
  expect(twin.timeline.state.noises).toHaveLength(1);
  expect(twin.timeline.state.cards).not.toEqual(bunker.state.cards);
  expect(reportOn(SHELTER.id, twin, true)).toEqual(reportOn(SHELTER.id, bunker, true));
});

test.each(GAMES)('in random games of $title, each ruling is listed, and no name is left', (kind) => {
  for (const seed of ['a', 'b', 'c']) {
    const source = sourceOf(kind.id, played(kind, { seed }));
    const { beats, names } = source.playtest;
    const said = beats.map(({ lines }) => lines.map((line) => translate(line)).join(' '));
    const listed = rowsOf(reportOf([source], true), 'Table rulings')?.map((row) => row[2]) ?? [];
    expect(listed).toEqual(expect.arrayContaining(said.filter((words) => words.startsWith('Table ruling'))));
    expect(reportCsv(reportOf([source], false))).not.toMatch(
      new RegExp(`\\b(${names.map(({ name }) => name).join('|')})\\b`),
    );
  }
});

test('a bunker’s totals agree with its log, and with its days', () => {
  const sums = ['a', 'b', 'c', 'd'].map((seed) => {
    const game = played(SHELTER, { seed });
    const events = game.timeline.standing('rules').flatMap(({ entry }) => entry.events);
    const report = reportOn(SHELTER.id, game);
    const [[, days, , ...totals]] = rowsOf(report, 'Life in the bunker');
    const byDay = totals.map((_, at) => rowsOf(report, 'Day by day').reduce((sum, row) => sum + row[4 + at], 0));
    expect(days).toBe(game.state.daysPassed);
    expect(totals[0]).toBe(events.flatMap(({ meals = [] }) => meals).filter(({ harm }) => harm === 'hunger').length);
    expect(totals[1]).toBe(events.filter(({ type }) => type === 'fired').length);
    expect(byDay).toEqual(totals);
    return totals[0];
  });
  expect(Math.max(...sums)).toBeGreaterThan(0);
});

test.each(FROZEN_SAVES)('$path has a report, all in words', ({ text }) => {
  const { game, entries } = readFile(text).save;
  const report = reportOn(game, restore(HOSTS[game].kit.rules, entries));
  expect(rowsOf(report, 'Games')).toHaveLength(1);
  for (const { rows } of report.parts[0].tables) expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(reportCsv(report)).not.toMatch(/NaN|undefined|\[object/);
});
