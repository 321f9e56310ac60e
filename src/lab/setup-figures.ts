import type { LabKit } from '../engine/bots';
import { playGame, seedOf } from './play';
import { meanOf } from './statistics';
import { playBatch } from './tally';

const SEED = 'setup';
/** In all, shared among the settings. */
const SAMPLED_GAMES = 76;

/** The means that a game's setup line is made from, by the key of each setting. Null stands for "in no game". */
export function setupFigures(kit: LabKit, games: number): Record<string, (number | null)[]> {
  const { settings, figures } = kit.setupLine;
  const rows = Object.entries(settings).map(([key, setting]) => {
    const plan = { game: kit.id, settings: [setting], seed: SEED, games };
    const [side] = playBatch(kit, { plan, from: 0, to: games }).sides;
    return [key, figures.map((id) => (side?.figures[id] ? Math.round(meanOf(side.figures[id]).mean) : null))];
  });
  return Object.fromEntries(rows);
}

/** How the first games behind each of those figures went. It changes with outcomes, and not with words or formats. */
export function sampledOutcomes(kit: LabKit): Record<string, string> {
  const { settings, figures } = kit.setupLine;
  const each = Math.ceil(SAMPLED_GAMES / Object.keys(settings).length);
  const rows = Object.entries(settings).map(([key, setting]) => {
    const games = Array.from({ length: each }, (_, number) => {
      const { ending, measures } = playGame(kit, setting, seedOf(SEED, number));
      return [ending, measures.length, ...figures.flatMap((id) => measures[id] ?? [])].join(' ');
    });
    return [key, games.join(', ')];
  });
  return Object.fromEntries(rows);
}
