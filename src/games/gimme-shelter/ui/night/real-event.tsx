import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import { Dialog, t } from '../../../../ui';
import { withFace } from '../../content/event-cards';
import { drawable } from '../../rules/event-deck';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { Options } from '../dialogs/options';
import { ruleOf } from './card-rule';
import { CARD_ICONS } from './event-card';

export function RealEvent(props: OpenDialogProps): VNode {
  const cards = drawable(props.table.view.value).map(withFace);
  const choices = cards.map((card) => {
    const onPress = (): unknown => sendAndClose(props, { type: 'draw-event', card: card.id });
    return { name: card.title, icon: CARD_ICONS[card.kind], detail: ruleOf(card), onPress };
  });
  return (
    <Dialog title={t('Which card was drawn?')} size="wide" onClose={props.onClose}>
      <Options choices={choices} />
    </Dialog>
  );
}
