import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { Button, t, translate } from '../../../../ui';
import { fullRuleOf } from '../night/card-rule';
import { faceUp } from '../night/face-up';
import type { AtTable } from '../table';

/** The card that the room is playing out today. A table that has had enough of it can put it away. */
export function LastNight({ table }: AtTable): VNode | null {
  const view = table.view.value;
  const { lastCard, night = '' } = view;
  const draft = table.draft({
    key: 'last-night',
    moment: night,
    fields: { away: v.boolean() },
    initial: { away: false },
  });
  if (!lastCard || draft.value.away) return null;
  const { card, lots } = faceUp(view, lastCard);
  return (
    <article class="gs-last-night paper" aria-label={t('Last night’s card')}>
      <div>
        <h3 class="sign gs-clamped" dir="auto">
          {translate(card.title)}
        </h3>
        <Button kind="ghost" icon={X} aria-label={t('Put the card away')} onPress={() => draft.set({ away: true })} />
      </div>
      <p class="gs-clamped" dir="auto">
        {translate(card.text)}
      </p>
      <p class="gs-clamped">
        <b>{translate(lots ?? fullRuleOf(card))}</b>
      </p>
    </article>
  );
}
