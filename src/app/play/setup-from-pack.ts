import { useEffect } from 'preact/hooks';
import { msg } from '../../engine/message';
import { packsOf, refreshPacks } from '../../host/packs';
import type { GameCover, GameKit } from '../../parts/kit';
import { showError } from '../../ui/notices';
import { go } from '../routes';

async function takePack(game: string, kit: GameKit, id: string): Promise<void> {
  // The built-in packs need no storage.
  await refreshPacks().catch(() => undefined);
  const pack = packsOf(game, kit.packs).value.find((other) => other.id === id);
  if (pack) kit.planned?.take(pack);
  else showError(msg('That pack is not on this device, so the setup goes on without it.'));
  go({ page: 'new', id: game }, { replace: true });
}

/** Puts a pack into the setup, and goes on to the plain address, so that a reload does not take it again. */
export function SetupFromPack({ cover, kit, id }: { cover: GameCover; kit: GameKit; id: string }): null {
  useEffect(() => void takePack(cover.id, kit, id), [cover, kit, id]);
  return null;
}
