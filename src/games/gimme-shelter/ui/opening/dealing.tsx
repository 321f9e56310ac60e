import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, StepScreen, t } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { HandDealForm, handDealDraft } from './hand-deal';
import { openingSteps, Spread } from './spread';

/** With real tokens the app shows no cards of the deal, so setup leads straight to what must be laid out. */
export function withTokenDeal(opening: Command): Command[] {
  const options = opening.type === 'open' ? opening.options : undefined;
  return options?.tokens && !options.realCards ? [opening, { type: 'deal' }] : [opening];
}

export function Dealing({ table }: AtTable): VNode {
  const view = table.view.value;
  const { realCards, closedBooks } = view.options;
  const inOpen = realCards && !closedBooks;
  const deal = { type: 'deal', byHand: inOpen ? handDealDraft(table).value : undefined } as const;
  return (
    <StepScreen
      steps={openingSteps()}
      at={0}
      title={t('What is in the store?')}
      why={
        realCards
          ? t(
              'From decks without jokers, lay Disaster and Duration face down outside the door. Then deal each player a food card, jokers in, and a resource card.',
            )
          : t('One food card and one resource card for each player. That is all there will be.')
      }
      actions={
        realCards && closedBooks ? (
          <Button kind="main" icon={Eye} onPress={opens(table, { kind: 'closed-deal' })}>
            {t('Enter them in private')}
          </Button>
        ) : (
          <Button kind="main" blocked={whyNot(view, deal)} onPress={() => table.send(deal)}>
            {realCards ? t('Stock the store') : t('Deal the cards')}
          </Button>
        )
      }
    >
      {inOpen ? <HandDealForm table={table} /> : <Spread view={view} />}
    </StepScreen>
  );
}
