import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { checkName, THIS_PLAYER, tidy } from '../engine/names';
import { Button } from './button';
import { Choice } from './choice';
import { Dialog } from './dialog';
import { Field } from './field';
import { Fitted } from './fitted';
import { Problem } from './notices';
import { type Player, placePlayer, playersOf, type Roster } from './roster';
import { t } from './translate';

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
    problem.value = checkName(name.value, taken, THIS_PLAYER)?.reason;
    if (!problem.value) onDone(changed());
  };
  return (
    <Dialog
      title={t('Edit {name}', { name: player.name })}
      size={roster.names.length > 8 ? 'wide' : 'narrow'}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={done}>
          {t('Done')}
        </Button>
      }
    >
      <Field label={t('New name')} most={LIMITS.name} value={name.value} onChange={type} />
      <Problem>{problem.value}</Problem>
      <fieldset>
        <legend class="eyebrow">{t('Tap a seat to move there')}</legend>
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
