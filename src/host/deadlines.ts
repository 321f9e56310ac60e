import type { Entry } from '../engine/entry';
import type { Deadline, Typed } from '../engine/game';
import { everySecond } from '../engine/ticks';
import type { OpenGame } from './open-game';

const SECOND = 1000;
/** A smaller step is only the device keeping its own clock true. */
const JUMP = 2 * SECOND;

/**
 * Sends the deadline's command when its time is up, and keeps the time left if the device's clock is changed.
 * Out of sight, a clock put forward looks just like a sleep, so the time runs out.
 */
function watch(game: OpenGame, { since, at, expire, correct }: Deadline<Typed>): () => void {
  let lastSeen = since;
  /** `performance.now()` at `lastSeen`, if the page was in sight. No setting moves it. */
  let steady: number | undefined;
  return everySecond(at, (now) => {
    const passed = steady === undefined ? undefined : performance.now() - steady;
    const putForward = passed !== undefined && now - lastSeen > passed + JUMP;
    if (putForward || now < lastSeen - JUMP) {
      void game.attempt(correct(Math.max(0, at - lastSeen - (passed ?? SECOND))));
      return;
    }
    if (now >= at && expire) void game.attempt(expire(lastSeen, now));
    lastSeen = now;
    steady = globalThis.document?.hidden ? undefined : performance.now();
  });
}

/** Keeps a game's deadlines for as long as this tab holds it, whatever the screen shows. Returns a way to stop. */
export function keepDeadlines(game: OpenGame): () => void {
  let watched: string | undefined;
  let stopWatching: (() => void) | undefined;
  let wasHeld = false;
  function look(live?: Entry): void {
    const held = game.held && !game.problem;
    const due = held ? game.rules.due?.(game.timeline.state) : undefined;
    // Only a tab that has just got the game has not been watching the time.
    const arriving = !wasHeld;
    if (arriving && due?.expire && due.at <= Date.now()) game.overdue = game.timeline.steps.length;
    wasHeld = held;
    const wanted = due && [due.since, due.at, Boolean(due.expire)].join();
    if (wanted === watched) return;
    watched = wanted;
    stopWatching?.();
    if (due?.rewound && (live?.undoes ?? live?.redoes) !== undefined) void game.attempt(due.rewound);
    stopWatching = due && watch(game, arriving ? due : { ...due, since: Date.now() });
  }
  look();
  const stopListening = game.onChange(look);
  return () => {
    stopListening();
    stopWatching?.();
  };
}
