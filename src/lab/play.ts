import type { LabKit, Outcome, Setting } from '../engine/bots';
import { chanceFrom } from '../engine/chance';
import { type Entry, makeEntry, randomId } from '../engine/entry';
import { isRefusal, type Typed } from '../engine/game';

/** Bots take no time, so each move is given this much. */
export const MOVE_MS = 15_000;
const MOST_MOVES = 20_000;

/** A game's dice and cards depend on the run's seed and its own number alone, so any worker may play it. */
export const seedOf = (seed: string, number: number): string => `${seed}/${number}`;

const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Plays one game by the real rules, on a single state that they change in place. It keeps no timeline and checks no
 * event against its schema. `onMove` is told of each command and its events.
 */
export function playGame(
  kit: LabKit,
  setting: Setting,
  seed: string,
  onMove?: (command: Typed, events: Typed[]) => void,
): Outcome {
  const { rules, turnDials } = kit;
  const world = { chance: chanceFrom(seed), now: 0 };
  let state = copy(rules.initial);
  function play(command: Typed): Typed[] {
    const events = rules.playInPlace(state, command, world, 'room');
    if (isRefusal(events)) throw new Error(`In game ${seed}, a bot’s ${command.type} was refused: ${events.refused}.`);
    world.now += MOVE_MS;
    return events;
  }

  const opening = kit.opening(setting);
  let log = play(opening);
  if (turnDials && Object.keys(setting.dials).length) {
    log = log.map((event) => turnDials(event, setting.dials));
    state = copy(log.reduce((sum, event) => rules.evolve(sum, event), rules.initial));
  }
  onMove?.(opening, log);

  const bots = kit.bots(setting, chanceFrom(`${seed}/bots`)());
  const ask = <Answer>(player: string, answer: (own: unknown) => Answer): Answer =>
    answer(rules.view(state, { player }));
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const command = bots({ view: rules.view(state, 'room'), ask });
    if (!command) return kit.outcome(rules.view(state, 'all'), log);
    const events = play(command);
    onMove?.(command, events);
    log.push(...events);
  }
  throw new Error(`Game ${seed} does not end.`);
}

/** Plays a game again, and keeps its log. */
export function logOf(kit: LabKit, setting: Setting, seed: string): Entry[] {
  const gameId = randomId();
  const entries: Entry[] = [];
  playGame(kit, setting, seed, (command, events) => {
    const seq = entries.length;
    const body = { track: kit.rules.trackOf(command), events: copy(events), ...(seq === 0 && { seed }) };
    entries.push(makeEntry({ gameId, seq, at: seq * MOVE_MS }, body));
  });
  return entries;
}
