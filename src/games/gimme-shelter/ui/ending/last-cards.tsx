import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { isRed, msg, RANKS, SUITS, sentences } from '../../../../engine';
import { Button, CardBack, OneOf, PlayingCardFace, rich, Screen, t, translate } from '../../../../ui';
import { END_WORDS } from '../../content/causes';
import { type FateCard, fateCardsAreReal, SuitedCard } from '../../rules/fields';
import type { View } from '../../rules/view';
import { ActionDialog } from '../dialogs/action-dialog';
import { dialogDraft, type OpenDialogProps, opens } from '../dialogs/open-dialog';
import { Keys } from '../pickers';
import type { AtTable, ShelterTable } from '../table';

const WORDS = {
  duration: {
    name: msg('Duration'),
    question: msg('How long?'),
    title: msg('The Duration card'),
    turn: msg(/* Turn that card face up. */ 'Turn Duration'),
  },
  disaster: {
    name: msg('Disaster'),
    question: msg('Was it real?'),
    title: msg('The Disaster card'),
    turn: msg(/* Turn that card face up. */ 'Turn Disaster'),
  },
};

const SUIT_NAMES = {
  clubs: msg(/* A suit of cards. */ 'Clubs'),
  diamonds: msg(/* A suit of cards. */ 'Diamonds'),
  hearts: msg(/* A suit of cards. */ 'Hearts'),
  spades: msg(/* A suit of cards. */ 'Spades'),
};

/** Digits in a heading, as a tag of `rich`. */
export const figure = (digits: ComponentChildren): VNode => <span class="figure">{digits}</span>;

function LastCard({ view, which }: { view: View; which: FateCard }): VNode {
  const card = view.turned.includes(which) ? view.cards[which] : undefined;
  const answer =
    card &&
    (which === 'duration'
      ? t('{days, plural, one {# day} other {# days}}', { days: view.worth[card.rank] })
      : isRed(card)
        ? t('It was real')
        : t('False alarm'));
  return (
    <figure data-turned={card !== undefined}>
      {card ? <PlayingCardFace card={card} turn /> : <CardBack label={translate(WORDS[which].name)} />}
      <figcaption class={card && which === 'duration' ? 'figure' : 'sign'}>
        {answer ?? translate(WORDS[which].question)}
      </figcaption>
    </figure>
  );
}

interface CardTableProps {
  view: View;
  prompt: string;
  actions: ComponentChildren;
}

export function CardTable({ view, prompt, actions }: CardTableProps): VNode {
  return (
    <Screen class="gs-last" prompt={prompt} actions={actions}>
      <h2 class="sign">
        {rich('The door opens after <figure>{days}</figure> {days, plural, one {full day} other {full days}}', {
          days: view.daysPassed,
          figure,
        })}
      </h2>
      <div class="gs-last-cards">
        <LastCard view={view} which="duration" />
        <LastCard view={view} which="disaster" />
      </div>
    </Screen>
  );
}

/** Duration first, so that the last card still decides everything for whoever fell short of it. */
const nextCard = ({ turned }: View): FateCard => (turned.includes('duration') ? 'disaster' : 'duration');

export function RealCard(props: OpenDialogProps): VNode {
  const which = nextCard(props.table.view.value);
  const draft = dialogDraft(props, v.partial(SuitedCard).entries, {});
  const { rank, suit } = draft.value;
  const command = { type: 'turn-card', which, card: rank && suit && { rank, suit } } as const;
  const suits = SUITS.map((value) => ({ value, name: translate(SUIT_NAMES[value]) }));
  const title = translate(WORDS[which].title);
  return (
    <ActionDialog {...props} title={title} action={t('That is the card')} command={command} draft={draft}>
      <Keys
        label={t(/* Of a playing card. */ 'Rank')}
        keys={RANKS}
        chosen={rank}
        onPick={(rank) => draft.set({ rank })}
      />
      <OneOf
        label={t(/* Of a playing card. */ 'Suit')}
        options={suits}
        value={suit}
        onChange={(suit) => draft.set({ suit })}
      />
      <p class="muted">{t('A joker does not count. Draw another card from the same deck.')}</p>
    </ActionDialog>
  );
}

export function LastCards({ table }: AtTable): VNode {
  const view = table.view.value;
  const which = nextCard(view);
  function turn(): unknown {
    fatesDraft(table).set({ shown: false });
    return fateCardsAreReal(view.options)
      ? opens(table, { kind: 'last-card' })()
      : table.send({ type: 'turn-card', which });
  }
  const prompts = {
    duration: sentences(END_WORDS[view.ended ?? 'agreed'], msg('Gather round.')),
    disaster: msg('Red, and it was real. Black, and it never happened.'),
  };
  const action = (
    <Button kind="main" onPress={turn}>
      {translate(WORDS[which].turn)}
    </Button>
  );
  return <CardTable view={view} prompt={translate(prompts[which])} actions={action} />;
}

/** The fates are hidden only from the turn of a card until the next tap, so a replay goes straight to them. */
export function fatesDraft(table: ShelterTable): Draft<{ shown: boolean }> {
  return table.draft({ key: 'fates', moment: 0, fields: { shown: v.boolean() }, initial: { shown: true } });
}
