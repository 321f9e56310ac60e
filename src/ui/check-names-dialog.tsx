import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Message } from '../engine/message';
import { listed, msg } from '../engine/message';
import { checkName, THIS_PLAYER } from '../engine/names';
import { Button } from './button';
import { Choice, toggled } from './choice';
import { Dialog } from './dialog';
import { Fitted } from './fitted';
import { Problem } from './notices';
import type { Reading } from './pasted-names/reading';
import { t, translate } from './translate';

interface CheckNamesDialogProps {
  readings: readonly Reading[];
  /** The names that are in the list already. */
  taken: readonly string[];
  most: number;
  onAdd(names: string[]): void;
  onClose(): void;
}

const WHY_NOT: Record<string, Message> = {
  'repeated-name': msg(/* Under a name that is in the list. */ 'Already there'),
  'long-name': msg(/* Under a name. */ 'Too long'),
};

/** Shows the names that were read from a paste, for the host to pick from. */
export function CheckNamesDialog({ readings, taken, most, onAdd, onClose }: CheckNamesDialogProps): VNode {
  const reading = useSignal(readings[0]);
  /** Places in the reading. Until the host picks, as many are in as there is room for. */
  const picks = useSignal<number[] | undefined>(undefined);
  const names = reading.value?.names ?? [];
  const refusals = names.map((name, at) => checkName(name, [...taken, ...names.slice(0, at)], THIS_PLAYER));
  const usable = names.flatMap((_, at) => (refusals[at] ? [] : [at]));
  const room = most - taken.length;
  const picked = picks.value ?? usable.slice(0, room);
  const tooMany = msg(
    'Too many players: the game takes at most {most}, so there is room for {room} of these {count}.',
    { most, room, count: usable.length },
  );
  const blocked = picked.length > room ? tooMany : picked.length === 0 ? msg('No name is picked.') : undefined;
  const readAs = (other: Reading): void => {
    reading.value = other;
    picks.value = undefined;
  };
  return (
    <Dialog
      title={t('Check the names')}
      size="wide"
      onClose={onClose}
      actions={
        <>
          {usable.length > room && (
            <Button big onPress={() => (picks.value = [])}>
              {t('Leave all out')}
            </Button>
          )}
          <Button kind="main" blocked={blocked} onPress={() => onAdd(names.filter((_, at) => picked.includes(at)))}>
            {t('Add {count, plural, one {# name} other {# names}}', { count: picked.length })}
          </Button>
        </>
      }
    >
      <Problem>{usable.length > room ? tooMany : undefined}</Problem>
      <fieldset>
        <legend class="eyebrow">{t('Tap a name to leave it out')}</legend>
        <div class="tiles name-picks name-picks-read">
          {names.map((name, at) => (
            <Choice
              key={at}
              quick
              chosen={picked.includes(at)}
              blocked={refusals[at]?.reason}
              detail={translate(WHY_NOT[refusals[at]?.refused ?? ''])}
              onPress={() => (picks.value = toggled(picked, at))}
            >
              <Fitted text={name} />
            </Choice>
          ))}
        </div>
      </fieldset>
      {readings.length > 1 && (
        <fieldset>
          <legend class="eyebrow">{t('How to read the list')}</legend>
          <div class="tiles name-readings">
            {readings.map((other, at) => (
              <Choice
                key={at}
                chosen={other === reading.value}
                detail={translate(listed(other.names, 3))}
                onPress={() => readAs(other)}
              >
                {translate(other.label)}
              </Choice>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}
