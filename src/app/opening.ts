import { type Game, isRefusal, type Refusal, required } from '../engine/game';
import { type Created, startSample } from '../host/new-game';
import { OpenGame } from '../host/open-game';
import type { GameKit } from '../parts/kit';
import { askToKeepStorage } from '../platform/persistence';
import { showError } from '../ui/notices';
import { guardTaps } from '../ui/tap-guard';
import { kitOf } from './kits';
import { go } from './routes';

/** A stored game may be one that only a later release has. */
export class UnknownGame extends Error {
  constructor(readonly game: string) {
    super(`There is no game called ${game}.`);
  }
}

async function kitOrThrow(game: string): Promise<GameKit> {
  const kit = await kitOf(game);
  if (!kit) throw new UnknownGame(game);
  return kit;
}

export async function openStored(id: string): Promise<{ game: OpenGame; kit: GameKit } | undefined> {
  const game = await OpenGame.open(id, async (name): Promise<Game> => (await kitOrThrow(name)).rules);
  return game && { game, kit: await kitOrThrow(game.log.row.game) };
}

/** Opens a stored game for as long as one job takes, as the library does to rename it. */
export async function withStored<T>(id: string, job: (game: OpenGame, kit: GameKit) => Promise<T>): Promise<T> {
  const { game, kit } = required(await openStored(id), 'a game');
  try {
    return await job(game, kit);
  } finally {
    await game.close();
  }
}

/** Goes to a game once it has been made. A refusal is the caller's to show. */
export async function enter(creating: Created, { replace = false } = {}): Promise<Refusal | undefined> {
  guardTaps(creating);
  const created = await creating;
  if (isRefusal(created)) return created;
  void askToKeepStorage();
  go({ page: 'game', id: created }, { replace });
  return undefined;
}

export async function enterOrTell(creating: Created): Promise<void> {
  const refusal = await enter(creating);
  if (refusal) showError(refusal.reason);
}

export function openSample(game: string): Promise<void> {
  return enterOrTell(kitOrThrow(game).then((kit) => startSample(game, kit)));
}
