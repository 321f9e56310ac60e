import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Draft } from '../client/draft';
import { randomId } from '../engine/entry';
import type { CustomItem } from '../engine/kit';
import { msg, type Phrase } from '../engine/message';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { Problem } from '../ui/notices';
import { guardTaps } from '../ui/tap-guard';
import { t } from '../ui/translate';
import type { CustomContent } from './kit';

interface OwnCardDialogProps<Card extends CustomItem> {
  content: CustomContent<Card>;
  draft: Pick<Draft<object>, 'edits' | 'clear'>;
  /** The card as it would be kept. A new one has an empty id. */
  card: Card;
  /** Why it cannot be kept. It shows once someone has tried, and until it is put right. */
  problem: Phrase | undefined;
  onClose(): void;
  children: ComponentChildren;
}

/** Keeps or deletes one piece of a group's custom content. Its draft stays until storage has taken the change. */
export function OwnCardDialog<Card extends CustomItem>(props: OwnCardDialogProps<Card>): VNode {
  const { content, draft, card, problem, onClose, children } = props;
  const tried = useSignal(false);
  const failure = useSignal<Phrase | undefined>(undefined);
  const deleting = useSignal(false);

  function store(change: (cards: Card[]) => Card[], failed: (cause: Phrase) => Phrase): void {
    const finish = (cause: Phrase | undefined): void => {
      failure.value = cause && failed(cause);
      if (cause) return;
      draft.clear();
      onClose();
    };
    guardTaps(content.change(change).then(finish));
  }
  function keep(): void {
    tried.value = problem !== undefined;
    if (problem) return;
    const kept = { ...card, id: card.id || randomId() };
    store(
      (cards) =>
        cards.some(({ id }) => id === kept.id)
          ? cards.map((old) => (old.id === kept.id ? kept : old))
          : [kept, ...cards],
      (cause) =>
        msg(/* {cause} is a clause, such as “the storage is full”. */ 'The card was not kept: {cause}.', { cause }),
    );
  }
  const remove = (): void =>
    store(
      (cards) => cards.filter(({ id }) => id !== card.id),
      (cause) =>
        msg(/* {cause} is a clause, such as “the storage is full”. */ 'The card was not deleted: {cause}.', { cause }),
    );
  return (
    <Dialog
      title={t('A card of your own')}
      onClose={onClose}
      actions={
        <>
          {card.id && (
            <Button big kind="grave" icon={Trash2} onPress={() => (deleting.value = true)}>
              {t('Delete')}
            </Button>
          )}
          <Button kind="main" onPress={keep}>
            {t('Keep the card')}
          </Button>
        </>
      }
    >
      <Problem>{(tried.value && problem) || failure.value}</Problem>
      {children}
      {card.id && Object.keys(draft.edits).length > 0 && (
        <p class="row">
          {t('These changes are not kept yet.')} <Button onPress={draft.clear}>{t('Drop the changes')}</Button>
        </p>
      )}
      <small class="muted">{t('It stays on this tablet for later games, in a pack of your own cards.')}</small>
      {deleting.value && (
        <Confirm
          title={t('Delete this card?')}
          action={t('Delete the card')}
          onClose={() => (deleting.value = false)}
          onConfirm={remove}
        >
          <p>{t('Games that already have it keep it.')}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
