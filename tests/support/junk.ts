import fc from 'fast-check';
import { expect } from 'vitest';
import { isRefusal } from '../../src/engine/game';
import { cuesOf, labelOf, linesOf } from '../../src/engine/history';
import { decideMove } from '../../src/engine/moves';
import { english } from './english';

const ODD_VALUES = [
  undefined,
  null,
  '',
  'p99',
  '__proto__',
  'store',
  -1,
  0,
  0.5,
  1e9,
  Number.NaN,
  [],
  {},
  [null],
  true,
];
const junk = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...ODD_VALUES) }, fc.jsonValue({ maxDepth: 2 }));

function pathsIn(value, path = []) {
  const inside = value && typeof value === 'object' ? Object.keys(value) : [];
  return [path, ...inside.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest], by) {
  if (key === undefined) return by;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, by) });
}

/** Notes each command that a game in memory is sent, with the state that it met. */
export function recordCommands(game, sent = []) {
  const attempt = game.attempt.bind(game);
  game.attempt = (command, actor) => {
    sent.push({ state: game.state, now: game.now, command });
    return attempt(command, actor);
  };
  return sent;
}

/**
 * Spoils one part of a real command, or gives it the type of another, and sends it where it was sent or anywhere else.
 * The answer must be a refusal that a player can read, or an entry that folds and can be shown.
 */
export function expectJunkRefused(rules, sent, numRuns = 4000) {
  const any = fc.constantFrom(...sent);
  const types = fc.constantFrom(...new Set(sent.map(({ command }) => command.type)));
  const actors = fc.constantFrom('host', 'host', 'room', { player: 'p1' }, { player: 'p2' });
  let refusals = 0;
  const property = fc.property(
    any,
    fc.option(any, { freq: 2 }),
    fc.nat(),
    junk,
    fc.oneof(types, { weight: 6, arbitrary: fc.constant(undefined) }),
    actors,
    (real, elsewhere, pick, by, otherType, actor) => {
      const paths = pathsIn(real.command);
      const command = otherType
        ? { ...real.command, type: otherType }
        : replaced(real.command, paths[pick % paths.length], by);
      const { state, now } = elsewhere ?? real;
      const move = decideMove(rules, { state, steps: [{}] }, [command], { seed: 'junk', now }, actor);
      if (isRefusal(move)) {
        refusals++;
        expect(english(move.reason)).not.toMatch(/undefined|\[object/);
      } else {
        const after = move.events.reduce((sum, event) => rules.evolve(sum, event), state);
        const step = { entry: move, before: state, after };
        const shown = [linesOf, labelOf, cuesOf].map((read) => read(rules, step, 'all'));
        expect(JSON.stringify([shown, rules.view(after, 'all'), rules.summarise(after)])).not.toMatch(
          /NaN|undefined|\[object/,
        );
      }
    },
  );
  fc.assert(property, { seed: 13, numRuns });
  expect(refusals).toBeGreaterThan(numRuns / 2);
}
