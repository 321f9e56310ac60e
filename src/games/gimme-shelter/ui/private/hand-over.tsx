import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { PrivateLook } from '../../../../ui/private-look';
import type { Command } from '../../rules/game';
import { namesOf } from '../../rules/people';
import type { View } from '../../rules/view';
import type { InDialog, ShelterTable } from '../table';

/** Outlives a reload, so that a look that has begun always leaves its line. */
function takenAt(table: ShelterTable): Signal<boolean> {
  return table.draft('tablet-taken', false);
}

interface HandOverProps extends InDialog {
  /** The first of them is the viewer. */
  who: readonly string[];
  /** `done` ends the look after a command of its own has been committed. */
  secret(view: View, kept: boolean, done: () => void): ComponentChildren;
  /** What handing the tablet back commits. Without it, a look in which nothing was moved. */
  record?(): Command;
}

export function HandOver({ table, onClose, who, secret, record }: HandOverProps): VNode {
  const taken = takenAt(table);
  const [player = ''] = who;
  const done = (): void => {
    taken.value = false;
    onClose();
  };
  const handBack = (): void => {
    // Never `send`: a refusal could tell the room a secret.
    if (taken.value) void table.attempt(record?.() ?? { type: 'look', who: player }, { repeatable: true });
    done();
  };
  return (
    <PrivateLook
      name={namesOf(table.view.value, who, 3)}
      onTake={() => (taken.value = true)}
      onClose={handBack}
      secret={(kept) => <div class="gs-private">{secret(table.look({ player }), kept, done)}</div>}
    />
  );
}

/** Buttons inside a reveal need a free hand. */
export function FreeHand({ kept }: { kept: boolean }): VNode | null {
  return kept ? null : <p class="muted">To do anything here, let go and tap “Show without holding”.</p>;
}

export function NothingLeft(): VNode {
  return <p class="gs-beyond gs-lead">There is nothing here any more. Hand the tablet back.</p>;
}
