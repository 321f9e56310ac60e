import type { VNode } from 'preact';
import * as v from 'valibot';
import { setupDraft } from '../../../../client/device';
import { checkName, FreeText, LIMITS, msg, tidy } from '../../../../engine';
import { asPlainText, mapTexts } from '../../../../engine/pack-texts';
import type { CustomContent } from '../../../../parts/kit';
import { OwnCardDialog } from '../../../../parts/own-card-dialog';
import { checkLength, Field, t } from '../../../../ui';
import { CARD_PROMPT, CARD_TEXT, Card, Change, type OwnCard } from '../../rules/fields';
import { NOTHING } from '../../rules/supplies';
import { CardFields } from '../packs/card-fields';
import { GAME } from '../table';

const BLANK: OwnCard = { id: '', title: '', text: '', change: NOTHING };
const Effects = v.object({
  ...v.omit(Card, ['id', 'change']).entries,
  prompt: v.optional(FreeText),
  quarry: v.optional(FreeText),
});
const FIELDS = { title: FreeText, text: FreeText, change: Change, effects: Effects };

/** With an empty `id` it writes a new card. Each card has a draft of its own. */
export function CardEditor(props: { id: string; content: CustomContent<OwnCard>; onClose(): void }): VNode {
  const { id, content } = props;
  const stored = content.items.value.find((card) => card.id === id) ?? BLANK;
  const initial = { ...stored, effects: v.parse(Effects, stored) };
  const draft = setupDraft(GAME, { key: id ? `card/${id}` : 'card', fields: FIELDS, initial });
  const { title, text, change, effects } = draft.value;
  const typed = { ...effects, id, title, text, change };
  const edit = ({ text, change, ...more }: Partial<OwnCard>): void =>
    draft.set({ ...(text !== undefined && { text }), ...(change && { change }), effects: { ...effects, ...more } });
  // A restore can leave two cards with one title, and either may keep it.
  const titles =
    stored.title === tidy(title) ? [] : content.items.value.filter((card) => card !== stored).map((card) => card.title);
  const problem =
    checkLength(msg(/* Names a text that is too long. */ 'The title'), title, LIMITS.name) ??
    checkName(title, titles, msg(/* Ends “Type a name for …”. */ 'the card'))?.reason ??
    checkLength(msg(/* Names a text that is too long. */ 'The text'), text, CARD_TEXT) ??
    checkLength(msg(/* Names a text that is too long. */ 'What to play out'), effects.prompt ?? '', CARD_PROMPT) ??
    checkLength(msg('What the shot is aimed at'), effects.quarry ?? '', LIMITS.name);
  return (
    <OwnCardDialog {...props} draft={draft} card={mapTexts(typed, asPlainText)} problem={problem}>
      <Field
        label={t(/* Of an event card. */ 'Title')}
        value={title}
        most={LIMITS.name}
        onChange={(title) => draft.set({ title })}
      />
      <CardFields card={typed} onChange={edit} />
    </OwnCardDialog>
  );
}
