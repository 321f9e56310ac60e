import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { isRefusal } from '../../../src/engine/game';
import { cuesOf, historyOf, labelOf, revealOf } from '../../../src/engine/history';
import { Playthrough } from '../../../src/engine/playthrough';
import { ADA, gameOf, kill, roll, VERA } from '../../support/dont-die';
import { begin, rules, step } from '../../support/dont-die-bot';

/** Everything that a viewer can read, count or be asked. */
function faceOf(game, viewer) {
  const last = game.timeline.steps.at(-1);
  return JSON.stringify({
    view: game.view(viewer),
    summary: rules.summarise(game.state),
    entries: game.timeline.steps.length,
    history: historyOf(rules, [last], viewer),
    label: labelOf(rules, last),
    asksFirst: revealOf(rules, last),
    cues: cuesOf(rules, last, viewer),
  });
}

/** Ada keeps her side, so that her own view can be compared too. */
const turnCoat = (event) =>
  event.type === 'slip-dealt' && event.player !== ADA
    ? { ...event, side: event.side === 'antagonist' ? 'protagonist' : 'antagonist' }
    : event;

test('two games that differ only in their slips show the room, and each player, the same until the end', () => {
  const counts = { compared: 0, refused: 0, goals: 0 };
  const tables = fc.record({
    seed: fc.string(),
    players: fc.integer({ min: 2, max: 8 }),
    mode: fc.constantFrom('normal', 'hardcore'),
    extras: fc.constantFrom([], ['faction-goals', 'goal-obstacles']),
  });
  const property = fc.property(tables, (table) => {
    const one = begin({ ...table, intros: true, options: ['secret-factions', 'fresh-blood', ...table.extras] });
    const other = new Playthrough(rules, one.seed, one.now);
    other.add({ track: 'rules', seed: one.seed, events: one.entries[0].events.map(turnCoat) });
    expect(other.view('all')).not.toEqual(one.view('all'));

    const compare = () => {
      for (const viewer of ['room', { player: ADA }]) expect(faceOf(other, viewer)).toBe(faceOf(one, viewer));
      counts.compared++;
    };
    const both = {
      now: one.now,
      get state() {
        return one.state;
      },
      attempt(command) {
        const [mine, theirs] = [one, other].map((game) => game.attempt(command));
        expect(theirs.reason).toEqual(mine.reason);
        if (isRefusal(mine)) counts.refused++;
        else if (command.type === 'write-goal') counts.goals++;
        if (!one.state.ending) compare();
        return mine;
      },
    };
    compare();
    const random = chanceFrom(table.seed)('room');
    for (let turn = 0; turn < 80 && step(both, random); turn++);
  });
  fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
  expect(counts.compared).toBeGreaterThan(500);
  expect(counts.goals).toBeGreaterThan(5);
  expect(counts.refused).toBeGreaterThan(50);
});

test('the view holds only what it lists, whatever else the state holds', () => {
  const { state } = gameOf([roll([4]), kill(VERA)]);
  const players = state.players.map((player) => ({ ...player, grudge: 'hidden' }));
  expect(JSON.stringify(rules.view({ ...state, players, plot: 'hidden' }, 'all'))).not.toMatch(/hidden|interrupted/);
});
