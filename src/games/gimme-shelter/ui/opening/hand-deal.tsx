import { useSignal } from '@preact/signals';
import { Delete } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { msg, type Phrase } from '../../../../engine';
import { Button, Problem, rich, t } from '../../../../ui';
import { AMMO_CARDS, checkOneDeck, foodIn, type HandDeal, MEDICINE_CARDS } from '../../rules/deal';
import { Rank } from '../../rules/fields';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { countsTo, Keys, RANKS_AND_JOKER } from '../pickers';
import { PrivateSubmit, ShelterLook } from '../private/shelter-look';
import type { AtTable, ShelterTable } from '../table';
import { DealtCard } from './dealt-card';

const TakeBackIcon = (): VNode => <Delete class="mirrored" />;

const FIELDS = { ranks: v.array(Rank), medicine: v.number() };

/** It outlasts the deal, so that Undo brings the cards back to be corrected. A closed deal is the Prepper's alone. */
export function handDealDraft(table: ShelterTable): Draft<HandDeal> {
  const { options, prepper } = table.view.value;
  const key = options.closedBooks ? `hand-deal/${prepper}` : 'hand-deal';
  // No deck can give -1 medicine, so the count has to be entered.
  return table.draft({ key, moment: 0, fields: FIELDS, initial: { ranks: [], medicine: -1 } });
}

export function HandDealForm({ table, children }: AtTable & { children?: ComponentChildren }): VNode {
  const players = table.view.value.characters.length;
  const draft = handDealDraft(table);
  const problem = useSignal<Phrase | undefined>(undefined);
  const { ranks, medicine } = draft.value;
  const cards = ranks.map((rank) => ({ rank }));
  function enter(next: Rank[], count = medicine): void {
    const tooMany = next.length > Math.max(players, ranks.length);
    problem.value = tooMany
      ? msg('{count, plural, other {All # food cards are in.}}', { count: players })
      : checkOneDeck(next)?.reason;
    if (!problem.value) draft.set({ ranks: next, medicine: count });
  }
  return (
    <div class="stack gs-hand-deal">
      <Keys
        label={t('Tap each food card')}
        keys={RANKS_AND_JOKER}
        onPick={(rank) => enter([...draft.value.ranks, rank])}
      />
      <div class="row gs-deal-row panel">
        <p role="status">
          {rich(
            /* The food so far, from so many of the cards that are due. */ '<figure>{food}</figure> <label>food from {entered} of {cards}</label>',
            {
              food: foodIn(cards, table.view.value.worth),
              entered: ranks.length,
              cards: players,
              figure: (count) => <b class="figure">{count}</b>,
              label: (words) => <span class="eyebrow">{words}</span>,
            },
          )}
        </p>
        <div class="row gs-hand">
          {countsTo(players - 1).map((seat) => {
            const card = cards[seat];
            return card ? <DealtCard key={seat} card={card} turn={0} /> : <div key={seat} class="card gs-slot" />;
          })}
        </div>
        <Button
          quick
          icon={TakeBackIcon}
          aria-label={t('Take back the last card')}
          onPress={() => enter(ranks.slice(0, -1))}
        />
      </div>
      <Problem>{problem.value}</Problem>
      <Keys
        label={t('How many of the {count, plural, other {# resource cards}} are Medicine?', { count: players })}
        keys={countsTo(Math.min(players, MEDICINE_CARDS), Math.max(0, players - AMMO_CARDS))}
        chosen={medicine}
        onPick={(count) => enter(ranks, count)}
      />
      {children}
    </div>
  );
}

/** Real cards under closed books: the Prepper deals and enters them alone. */
export function ClosedDeal(props: OpenDialogProps): VNode {
  const { table } = props;
  const command = { type: 'deal', byHand: handDealDraft(table).value } as const;
  const secret = (_: unknown, kept: boolean, done: () => void): VNode => (
    <HandDealForm table={table}>
      <PrivateSubmit table={table} command={command} kept={kept} done={done}>
        {t('Stock the store')}
      </PrivateSubmit>
    </HandDealForm>
  );
  return <ShelterLook {...props} who={[table.view.value.prepper]} secret={secret} />;
}
