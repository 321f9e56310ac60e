import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { checkName } from '../engine/names';
import { counted, listedInEnglish } from '../engine/words';
import { Button } from './button';
import { Choice, toggled } from './choice';
import { Dialog } from './dialog';
import { Fitted } from './fitted';
import { Problem } from './notices';
import type { Reading } from './pasted-names/reading';

interface CheckNamesDialogProps {
  readings: readonly Reading[];
  /** The names that are in the list already. */
  taken: readonly string[];
  most: number;
  onAdd(names: string[]): void;
  onClose(): void;
}

const WHY_NOT: Record<string, string> = { 'repeated-name': 'Already there', 'long-name': 'Too long' };

/** Shows the names that were read from a paste, for the host to pick from. */
export function CheckNamesDialog({ readings, taken, most, onAdd, onClose }: CheckNamesDialogProps): VNode {
  const reading = useSignal(readings[0]);
  /** Places in the reading. Until the host picks, as many are in as there is room for. */
  const picks = useSignal<number[] | undefined>(undefined);
  const names = reading.value?.names ?? [];
  const refusals = names.map((name, at) => checkName(name, [...taken, ...names.slice(0, at)], 'this player'));
  const usable = names.flatMap((_, at) => (refusals[at] ? [] : [at]));
  const room = most - taken.length;
  const picked = picks.value ?? usable.slice(0, room);
  const tooMany = `Too many players: the game takes at most ${most}, so there is room for ${room} of these ${usable.length}.`;
  const blocked = picked.length > room ? tooMany : picked.length === 0 ? 'No name is picked.' : undefined;
  const readAs = (other: Reading): void => {
    reading.value = other;
    picks.value = undefined;
  };
  return (
    <Dialog
      title="Check the names"
      size="wide"
      onClose={onClose}
      actions={
        <>
          {usable.length > room && (
            <Button big onPress={() => (picks.value = [])}>
              Leave all out
            </Button>
          )}
          <Button kind="main" blocked={blocked} onPress={() => onAdd(names.filter((_, at) => picked.includes(at)))}>
            Add {counted(picked.length, 'name')}
          </Button>
        </>
      }
    >
      <Problem>{usable.length > room ? tooMany : undefined}</Problem>
      <fieldset>
        <legend class="eyebrow">Tap a name to leave it out</legend>
        <div class="tiles name-picks name-picks-read">
          {names.map((name, at) => (
            <Choice
              key={at}
              quick
              chosen={picked.includes(at)}
              blocked={refusals[at]?.reason}
              detail={WHY_NOT[refusals[at]?.refused ?? '']}
              onPress={() => (picks.value = toggled(picked, at))}
            >
              <Fitted text={name} />
            </Choice>
          ))}
        </div>
      </fieldset>
      {readings.length > 1 && (
        <fieldset>
          <legend class="eyebrow">How to read the list</legend>
          <div class="tiles name-readings">
            {readings.map((other, at) => (
              <Choice
                key={at}
                chosen={other === reading.value}
                detail={listedInEnglish(other.names, 3)}
                onPress={() => readAs(other)}
              >
                {other.label}
              </Choice>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}
