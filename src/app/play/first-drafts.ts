import { isRefusal } from '../../engine/game';
import type { Created } from '../../host/new-game';
import type { GameKit } from '../../parts/kit';
import { draftsOf } from '../../storage/values';
import { storeFor } from '../stored-values';

/** Leaves the drafts that a game starts with when its table is new. */
export async function withFirstDrafts(creating: Created, { firstDrafts = {} }: GameKit): Created {
  const id = await creating;
  if (isRefusal(id)) return id;
  for (const [key, value] of Object.entries(firstDrafts)) storeFor(draftsOf(id)).write({ key, value });
  return id;
}
