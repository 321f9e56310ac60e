import { expect, test } from 'vitest';
import { restore } from '../../../src/storage/restore';
import { english } from '../../support/english';
import { jarGame, jars, roll } from '../../support/jar-game';

const stored = () => structuredClone(jarGame(roll('Ada'), roll('Zoë')).undo().entries);

test.each([
  [
    'missing',
    (log) => log.splice(1, 1),
    'Entry 1 is damaged: it is missing or out of order, with entry 2 in its place.',
  ],
  [
    'swapped',
    (log) => log.splice(1, 2, log[2], log[1]),
    'Entry 1 is damaged: it is missing or out of order, with entry 2 in its place.',
  ],
  ['repeated', (log) => Object.assign(log[2], { id: log[1].id }), 'Entry 2 is damaged: it repeats an earlier entry.'],
  ['not an entry', (log) => log.splice(1, 1, null), 'Entry 1 is damaged: it is not an entry at all.'],
  ['without a seed', (log) => delete log[0].seed, 'Entry 0 is damaged: it does not begin a game.'],
  ['without a time', (log) => delete log[1].at, 'Entry 1 is damaged: its “at” is missing.'],
  [
    'naming nobody',
    (log) => Object.assign(log[2].events[0], { who: 'Cy' }),
    'Entry 2 is damaged: it names a player that the game does not have.',
  ],
  [
    'out of range',
    (log) => Object.assign(log[1].events[0], { face: 9 }),
    'Entry 1 is damaged: in its event “rolled”, “face” is not a possible value.',
  ],
  [
    'too wordy',
    (log) => Object.assign(log[1].events[0], { said: 'x'.repeat(2001) }),
    'Entry 1 is damaged: in its event “rolled”, “said” is over the limit of 2000.',
  ],
  [
    'undoing out of turn',
    (log) => Object.assign(log[3], { undoes: 1 }),
    'Entry 3 is damaged: it undoes entry 1, which is not next in line.',
  ],
  [
    'empty',
    (log) => Object.assign(log[1], { events: [] }),
    'Entry 1 is damaged: it must hold events, an undo or a redo, and only one.',
  ],
])('an entry that is %s is named, and the log is read up to it', (_, damage, message) => {
  const log = stored();
  damage(log);
  const { timeline, problem } = restore(jars, log);
  expect(english(problem)).toEqual({ kind: 'damaged', message });
  expect(timeline.steps).toHaveLength(Number(message.match(/\d+/)[0]));
});

test('an unknown event is never skipped', () => {
  const log = stored();
  log[1].events[0].type = 'juggled';
  const { timeline, problem } = restore(jars, log);
  expect([timeline.steps.length, problem.kind]).toEqual([1, 'newer']);
  expect(english(problem.message)).toContain('“juggled”');
});

test('an entry of a newer format is not read', () => {
  const log = stored();
  log[2].version = 2;
  expect(english(restore(jars, log).problem)).toEqual({
    kind: 'newer',
    message: 'Entry 2 comes from a newer Go-Bag: it has format version 2.',
  });
});

test('a field with a default may be missing', () => {
  const log = stored();
  delete log[1].events[0].said;
  expect(restore(jars, log).timeline.steps[1].entry.events[0].said).toBe('');
});

test('old events pass through each upcaster in turn', () => {
  const log = stored();
  const expected = restore(jars, log).timeline.state;
  log[1].events[0].type = 'thrown';
  const renaming = (from, to) => (event) => (event.type === from ? { ...event, type: to } : event);
  const later = { ...jars, upcasters: { 1: renaming('thrown', 'cast'), 2: renaming('cast', 'rolled') } };
  const { timeline, problem } = restore(later, log, 3);
  expect([timeline.state, problem]).toEqual([expected, undefined]);
});
