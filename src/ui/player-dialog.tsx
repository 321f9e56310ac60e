import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { checkName, tidy } from '../engine/names';
import { isolate } from '../engine/words';
import { Button } from './button';
import { Choice } from './choice';
import { Dialog } from './dialog';
import { Field } from './field';
import { Fitted } from './fitted';
import { Problem } from './notices';
import { type Player, placePlayer, playersOf, type Roster } from './roster';

interface PlayerDialogProps {
  roster: Roster;
  player: Player;
  onDone(roster: Roster): void;
  onClose(): void;
}

/** Changes one player's name and seat. The seats show the order that Done will give. */
export function PlayerDialog({ roster, player, onDone, onClose }: PlayerDialogProps): VNode {
  const name = useSignal(player.name);
  const seat = useSignal(roster.names.indexOf(player.name));
  const problem = useSignal<Phrase | undefined>(undefined);
  const changed = (): Roster => placePlayer(roster, { ...player, name: tidy(name.value) }, seat.value);
  const type = (text: string): void => {
    name.value = text;
    problem.value = undefined;
  };
  const done = (): void => {
    const taken = roster.names.filter((other) => other !== player.name);
    problem.value = checkName(name.value, taken, 'this player')?.reason;
    if (!problem.value) onDone(changed());
  };
  return (
    <Dialog
      title={`Edit ${isolate(player.name)}`}
      size={roster.names.length > 8 ? 'wide' : 'narrow'}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={done}>
          Done
        </Button>
      }
    >
      <Field label="New name" most={LIMITS.name} value={name.value} onChange={type} />
      <Problem>{problem.value}</Problem>
      <fieldset>
        <legend class="eyebrow">Tap a seat to move there</legend>
        <div class="tiles name-picks">
          {playersOf(changed()).map((sitter, at) => (
            <Choice
              key={at}
              quick
              chosen={at === seat.value}
              lead={<span class="figure muted">{at + 1}</span>}
              onPress={() => (seat.value = at)}
            >
              <Fitted text={sitter.name} />
            </Choice>
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
