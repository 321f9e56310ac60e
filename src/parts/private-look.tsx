import { Tablet } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Table } from '../client/table';
import { useAnswer } from '../client/use-answer';
import type { Typed } from '../engine/game';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { HoldToReveal } from '../ui/hold-to-reveal';
import { rich } from '../ui/rich';
import { t } from '../ui/translate';

interface PrivateLookProps<Command extends Typed, View> {
  table: Table<Command, View>;
  /** Whose view it shows. */
  player: string;
  /** Who takes the tablet. */
  name: string;
  /** Goes into the log when the tablet is taken, before anything is shown. */
  onTake?: Command;
  /** What handing the tablet back records: the first of these that the rules accept. */
  onReturn?(): Command[];
  /** `kept` is true while no finger has to hold it. `done` ends a look that has made an entry of its own. */
  secret(view: View, kept: boolean, done: () => void): ComponentChildren;
  onClose(): void;
}

const LOOK_FIELDS = { taken: v.boolean() };

/** Asks for the player's view only once they have the tablet. */
function Reveal<View>({
  table,
  player,
  secret,
}: {
  table: Table<Typed, View>;
  player: string;
  secret(view: View, kept: boolean): ComponentChildren;
}): VNode {
  const view = useAnswer(() => table.viewOf(player), [player, table.view.value]);
  return <HoldToReveal secret={(kept) => view !== undefined && secret(view, kept)} />;
}

/** Every private look goes the same way, and looks the same from across the room: hand over, reveal, hand back. */
export function PrivateLook<Command extends Typed, View>(props: PrivateLookProps<Command, View>): VNode {
  const { table, player, name, onTake, onReturn, secret, onClose } = props;
  // A look that is recorded on return outlasts a reload, so that it always leaves its line.
  const look = table.draft({ key: `look/${player}`, moment: 0, fields: LOOK_FIELDS, initial: { taken: false } });
  const begun = look.value.taken;
  const [taken, setTaken] = useState(false);
  const take = async (): Promise<void> => {
    if (onTake && !(await table.send(onTake))) return;
    if (onReturn) look.set({ taken: true });
    setTaken(true);
  };
  const done = (): void => {
    look.clear();
    onClose();
  };
  const handBack = async (): Promise<void> => {
    const records = begun ? (onReturn?.() ?? []) : [];
    done();
    // Never `send`: a refusal could tell the room a secret.
    for (const record of records) if (!(await table.attempt(record, { repeatable: true }))) return;
  };
  return (
    <Dialog
      key={taken}
      size="full"
      class="private-look"
      title={taken ? t('Only for {name}', { name }) : t('A private look')}
      onClose={handBack}
      actions={
        taken ? (
          <Button big kind="outline" onPress={handBack}>
            {t('Hand it back')}
          </Button>
        ) : (
          <Button kind="main" onPress={take}>
            {t('I have the tablet')}
          </Button>
        )
      }
    >
      {taken ? (
        <Reveal table={table as Table<Typed, View>} player={player} secret={(view, kept) => secret(view, kept, done)} />
      ) : (
        <div class="hand-over">
          <Tablet />
          <h3 class="sign">{rich('Hand the tablet to {name}', { name: <bdi class="accent">{name}</bdi> })}</h3>
          <p class="muted">{t('Everyone else: eyes on each other.')}</p>
          <small class="muted">{t('A screen reader will speak the secret aloud. Use headphones, or step away.')}</small>
        </div>
      )}
    </Dialog>
  );
}
