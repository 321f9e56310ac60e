import type { VNode } from 'preact';
import { setupDraft } from '../../../../client/device';
import { checkName, FreeText, LIMITS, msg, tidy } from '../../../../engine';
import type { CustomContent } from '../../../../parts/kit';
import { OwnCardDialog } from '../../../../parts/own-card-dialog';
import { checkLength, Field, t } from '../../../../ui';
import { CARD_TEXT, Change, MOST_CARD_CHANGE, type OwnCard } from '../../rules/fields';
import { NOTHING } from '../../rules/supplies';
import { ChangeSteppers } from '../change-steppers';
import { GAME } from '../table';

const BLANK: OwnCard = { id: '', title: '', text: '', change: NOTHING };
const FIELDS = { title: FreeText, text: FreeText, change: Change };

/** With an empty `id` it writes a new card. Each card has a draft of its own. */
export function CardEditor(props: { id: string; content: CustomContent<OwnCard>; onClose(): void }): VNode {
  const { id, content } = props;
  const stored = content.items.value.find((card) => card.id === id) ?? BLANK;
  const draft = setupDraft(GAME, { key: id ? `card/${id}` : 'card', fields: FIELDS, initial: stored });
  const { title, text, change } = draft.value;
  // A restore can leave two cards with one title, and either may keep it.
  const titles =
    stored.title === tidy(title) ? [] : content.items.value.filter((card) => card !== stored).map((card) => card.title);
  const problem =
    checkLength(msg(/* Names a text that is too long. */ 'The title'), title, LIMITS.name) ??
    checkName(title, titles, msg(/* Ends “Type a name for …”. */ 'the card'))?.reason ??
    checkLength(msg(/* Names a text that is too long. */ 'The text'), text, CARD_TEXT);
  return (
    <OwnCardDialog
      {...props}
      draft={draft}
      card={{ id, title: tidy(title), text: tidy(text), change }}
      problem={problem}
    >
      <Field
        label={t(/* Of an event card. */ 'Title')}
        value={title}
        most={LIMITS.name}
        onChange={(title) => draft.set({ title })}
      />
      <Field
        label={t('Text to read aloud')}
        rows={3}
        value={text}
        most={CARD_TEXT}
        onChange={(text) => draft.set({ text })}
      />
      <ChangeSteppers change={change} most={MOST_CARD_CHANGE} onChange={(change) => draft.set({ change })} />
    </OwnCardDialog>
  );
}
