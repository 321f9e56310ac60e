import * as v from 'valibot';
import { Id } from '../engine/fields';
import { invitationsOf, readValues, writeValue } from '../storage/values';

/** Who may follow a game from another screen. It stays on the hosting device, outside the log and every export. */
const Invitations = v.object({
  /** Missing while More screens is off. `key` opens the relay's room, and each seat's token comes with its player. */
  open: v.optional(v.object({ key: Id, display: Id, seats: v.array(v.object({ player: Id, token: Id })) })),
  /** The length of the log when a phone last lost its seat. */
  lastPhoneAt: v.number(),
  /** Stop is up, and a reload of the tablet must not uncover every screen. */
  stopped: v.optional(v.boolean()),
});
export type Invitations = v.InferOutput<typeof Invitations>;

export async function readInvitations(gameId: string): Promise<Invitations> {
  const [row] = await readValues(invitationsOf(gameId)).catch(() => []);
  return v.parse(v.fallback(Invitations, { lastPhoneAt: 0 }), row?.value);
}

/** If storage fails, the game has its own warning up, and the tokens last until a reload. */
export function writeInvitations(gameId: string, invitations: Invitations): Promise<void> {
  return writeValue(invitationsOf(gameId), invitations).catch(() => undefined);
}

/** See `OpenGame.phonesUntil`. */
export function phonesUntil({ open, lastPhoneAt }: Invitations): number {
  return open?.seats.length ? Number.POSITIVE_INFINITY : lastPhoneAt;
}
