import * as v from 'valibot';
import type { Draft, DraftValue } from '../../../../client/draft';
import { Id } from '../../../../engine';
import type { InDialog, ShelterTable } from '../table';

const ACTIONS = ['vote', 'seize', 'restrain', 'release', 'shoot', 'search', 'leave', 'exile', 'medicine'] as const;
const FOLLOW_UPS = ['force-out', 'rob', 'shoot-rats', 'pill', 'real-event', 'last-card'] as const;
const LOOKS = ['look', 'books', 'destroy', 'cards', 'noises', 'closed-deal'] as const;
const Kind = v.picklist(['person', 'object', 'ruling', 'timer', 'sounds', ...ACTIONS, ...FOLLOW_UPS, ...LOOKS]);
export type DialogKind = v.InferOutput<typeof Kind>;

const FIELDS = {
  kind: v.optional(Kind),
  /** Whom it is about. A dialog asks if this is missing. */
  who: v.optional(Id),
  /** The receiver that a private look starts with. */
  to: v.optional(Id),
  /** The look is for eating, so it leaves the store shut. */
  pocketOnly: v.optional(v.boolean()),
  /** The turn at which it was opened, or last rewound. */
  since: v.optional(v.number()),
};
export type OpenDialog = DraftValue<typeof FIELDS>;

export interface OpenDialogProps extends InDialog {
  dialog: OpenDialog;
}

/** A reload comes back to the same dialog, so nobody can leave a private look unrecorded. */
export function openDialog(table: ShelterTable): Draft<OpenDialog> {
  return table.draft({ key: 'deed', moment: 0, fields: FIELDS, initial: {} });
}

export function opens(table: ShelterTable, { kind, who, to, pocketOnly }: OpenDialog): () => void {
  return () => openDialog(table).set({ kind, who, to, pocketOnly, since: table.turn.peek() });
}

/** The open dialog's picks. They lapse at a rewind, but not at the siren, which may come in the middle of anything. */
export function dialogDraft<Fields extends v.ObjectEntries>(
  { table, dialog: { kind, who = '', since = 0 } }: OpenDialogProps,
  fields: Fields,
  initial: DraftValue<Fields>,
): Draft<DraftValue<Fields>> {
  return table.draft({ key: `dialog/${kind}/${who}`, moment: since, fields, initial });
}

/** The same dialog, which forgets its picks as it closes. */
export function clearing({ table, onClose }: InDialog, draft: { clear(): void }): InDialog {
  return {
    table,
    onClose() {
      draft.clear();
      onClose();
    },
  };
}
