import './pack-picker.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Pack } from '../engine/pack';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { matcherFor } from '../ui/matcher';
import { t, translate } from '../ui/translate';

const AT_ONCE = 12;

interface PackPickerProps<Content> {
  title: string;
  packs: readonly Pack<Content>[];
  /** The ids of those in use. */
  chosen: readonly string[];
  detailOf(pack: Pack<Content>): string;
  onPick(pack: Pack<Content>): void;
  onClose(): void;
  actions?: ComponentChildren;
  /** Above the list. */
  children?: ComponentChildren;
}

/** A few packs at a time, those in use first, and a search once there are more. */
export function PackPicker<Content>(props: PackPickerProps<Content>): VNode {
  const { title, packs, chosen, detailOf, onPick, onClose, actions, children } = props;
  const query = useSignal('');
  const most = useSignal(AT_ONCE);
  // As they were on opening, so that no tile moves under a finger.
  const first = useSignal(chosen).value;
  const matches = matcherFor(query.value);
  const found = packs
    .filter((pack) => !query.value || matches([translate(pack.title), pack.author, detailOf(pack)]))
    .toSorted((one, other) => Number(first.includes(other.id)) - Number(first.includes(one.id)));
  const many = packs.length > AT_ONCE;
  return (
    <Dialog title={title} size="wide" class={many ? 'dialog-tall' : ''} onClose={onClose} actions={actions}>
      {children}
      {many && (
        <Field
          label={t('Find a pack')}
          quietLabel
          placeholder={t('Find a pack')}
          value={query.value}
          onChange={(text) => (query.value = text)}
        />
      )}
      <fieldset class="tiles pack-choices" aria-label={title}>
        {found.slice(0, most.value).map((pack) => (
          <Choice key={pack.id} chosen={chosen.includes(pack.id)} detail={detailOf(pack)} onPress={() => onPick(pack)}>
            {translate(pack.title)}
          </Choice>
        ))}
      </fieldset>
      {many && found.length === 0 && <p class="muted">{t('No pack has those words.')}</p>}
      {found.length > most.value && (
        <Button onPress={() => (most.value += 2 * AT_ONCE)}>
          {t('Show more packs ({count, number})', { count: found.length - most.value })}
        </Button>
      )}
    </Dialog>
  );
}
