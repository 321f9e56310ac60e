import { type Signal, useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { randomId } from '../../../../engine/entry';
import { checkName, tidy } from '../../../../engine/names';
import { setupDraft } from '../../../../table/device';
import { Button } from '../../../../ui/button';
import { Confirm, Dialog } from '../../../../ui/dialog';
import { Field } from '../../../../ui/field';
import { Problem } from '../../../../ui/notices';
import { CARD_TEXT, MOST_CARD_CHANGE, type OwnCard } from '../../rules/fields';
import { NOTHING } from '../../rules/supplies';
import { ChangeSteppers } from '../change-steppers';
import { GAME } from '../table';
import { planned } from './plan';

const BLANK: OwnCard = { id: '', title: '', text: '', change: NOTHING };

function cardDraft(): Signal<OwnCard> {
  return setupDraft(GAME, 'card', BLANK);
}

/** Without an `id` it is a new card, which takes up whatever was left half written. */
export function beginCard(id?: string): void {
  const draft = cardDraft();
  draft.value = planned().ownCards.value.find((card) => card.id === id) ?? (draft.value.id ? BLANK : draft.value);
}

export function CardEditor({ onClose }: { onClose(): void }): VNode {
  const { ownCards } = planned();
  const draft = cardDraft();
  const problem = useSignal<string | undefined>(undefined);
  const deleting = useSignal(false);
  const card = draft.value;
  const others = ownCards.value.filter(({ id }) => id !== card.id);
  const set = (change: Partial<OwnCard>): void => {
    draft.value = { ...draft.value, ...change };
  };
  const finish = (cards: OwnCard[]): void => {
    ownCards.value = cards;
    draft.value = BLANK;
    onClose();
  };
  function keep(): void {
    const text = tidy(card.text);
    const tooLong = `That text has ${text.length} characters. A card holds ${CARD_TEXT}.`;
    const titles = others.map(({ title }) => title);
    problem.value =
      checkName(card.title, titles, 'the card')?.reason ?? (text.length > CARD_TEXT ? tooLong : undefined);
    if (!problem.value) finish([{ ...card, id: card.id || randomId(), title: tidy(card.title), text }, ...others]);
  }
  return (
    <Dialog
      title="A card of your own"
      onClose={onClose}
      actions={
        <>
          {card.id && (
            <Button big kind="grave" icon={Trash2} onPress={() => (deleting.value = true)}>
              Delete
            </Button>
          )}
          <Button kind="main" onPress={keep}>
            Keep the card
          </Button>
        </>
      }
    >
      <Problem>{problem.value}</Problem>
      <Field label="Title" value={card.title} onChange={(title) => set({ title })} />
      <Field label="Text to read aloud" rows={3} value={card.text} onChange={(text) => set({ text })} />
      <ChangeSteppers change={card.change} most={MOST_CARD_CHANGE} onChange={(change) => set({ change })} />
      <small class="muted">It stays on this tablet for later games, and goes into backups.</small>
      {deleting.value && (
        <Confirm
          title="Delete this card?"
          action="Delete the card"
          onClose={() => (deleting.value = false)}
          onConfirm={() => finish(others)}
        >
          <p>Games that already have it keep it.</p>
        </Confirm>
      )}
    </Dialog>
  );
}
