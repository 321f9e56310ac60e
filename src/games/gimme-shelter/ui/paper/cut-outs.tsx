import { Biohazard } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Message } from '../../../../engine';
import { msg, type Pack } from '../../../../engine';
import type { CustomItem } from '../../../../engine/kit';
import { fitted, PrintPage } from '../../../../parts/print/page';
import type { IconType } from '../../../../ui';
import { t, translate } from '../../../../ui';
import { EVENT_CARDS, type EventCard, withFace } from '../../content/event-cards';
import type { PackContent } from '../../content/pack-format';
import { AMMO_CARDS, MEDICINE_CARDS } from '../../rules/deal';
import { fullDeck } from '../../rules/event-deck';
import type { OwnCard, Resource } from '../../rules/fields';
import { amountOf } from '../../rules/supplies';
import type { View } from '../../rules/view';
import { RESOURCE_ICONS } from '../bunker/store';
import { fullRuleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { countsTo } from '../pickers';
import { RESOURCE_NAMES } from '../resource-names';

interface CutOutsProps {
  columns: number;
  rows: number;
  pieces: VNode[];
  /** Fills up the last page. */
  spare?: VNode;
}

export function CutOuts({ columns, rows, pieces, spare }: CutOutsProps): VNode {
  const perPage = columns * rows;
  return (
    <>
      {countsTo(Math.max(1, Math.ceil(pieces.length / perPage)) - 1).map((page) => (
        <PrintPage key={page}>
          <div class="gs-cut-outs" style={{ '--columns': columns, '--rows': rows }}>
            {countsTo(perPage - 1).map((place) => (
              <div key={place}>{pieces[page * perPage + place] ?? spare}</div>
            ))}
          </div>
        </PrintPage>
      ))}
    </>
  );
}

export function ResourceCards(): VNode {
  const pieces = countsTo(MEDICINE_CARDS + AMMO_CARDS - 1).map((at) => {
    const resource = at < MEDICINE_CARDS ? 'medicine' : 'ammo';
    const Icon = RESOURCE_ICONS[resource];
    return (
      <div key={at} class="gs-token">
        <Icon />
        <b class="sign">{translate(RESOURCE_NAMES[resource])}</b>
        <small>{t(/* On a card that counts as 1 medicine or 1 ammo. */ 'Worth 1')}</small>
      </div>
    );
  });
  return <CutOuts columns={4} rows={5} pieces={pieces} />;
}

/** Enough for the largest deal and for what the event cards add. */
const TOKENS: [copies: number, resource: Resource, worth: number][] = [
  [70, 'food', 1],
  [28, 'food', 5],
  [8, 'medicine', 1],
  [16, 'ammo', 1],
];
const MARKED_TOKENS = 4;

export function Tokens(): VNode {
  const copiesOf = (copies: number, Icon: IconType, words: Message, large = false): VNode[] =>
    countsTo(copies - 1).map((copy) => (
      <div key={copy} class="gs-counter" data-large={large}>
        <Icon />
        <b>{translate(words)}</b>
      </div>
    ));
  const pieces = [
    ...TOKENS.flatMap(([copies, resource, worth]) =>
      copiesOf(copies, RESOURCE_ICONS[resource], amountOf(resource, worth), worth > 1),
    ),
    ...copiesOf(MARKED_TOKENS, Biohazard, msg('Marked ration')),
  ];
  return <CutOuts columns={7} rows={9} pieces={pieces} />;
}

const TITLE_ROOM = { width: 130, height: 27, largest: 16, narrow: true };
const TEXT_ROOM = { width: 152, height: 84, largest: 10.5 };

function EventCards({ deck }: { deck: EventCard[] }): VNode {
  const pieces = deck.map((card) => {
    const Icon = CARD_ICONS[card.kind];
    const [title, text] = [translate(card.title), translate(card.text)];
    return (
      <div key={card.id} class="gs-paper-card">
        <p>
          <b class="sign" dir="auto" style={fitted(title, TITLE_ROOM)}>
            {title}
          </b>
          <Icon />
        </p>
        <p dir="auto" style={fitted(text, TEXT_ROOM)}>
          {text}
        </p>
        <b>{translate(fullRuleOf(card))}</b>
      </div>
    );
  });
  const blank = (
    <div class="gs-paper-card">
      <small>{t('Title')}</small>
      <small>{t('What happens')}</small>
      <b>{t(/* Blanks to fill in by hand. */ 'Food __ Medicine __ Ammo __')}</b>
    </div>
  );
  return <CutOuts columns={3} rows={4} pieces={pieces} spare={blank} />;
}

export function AllEventCards({ customItems }: { customItems: CustomItem[] }): VNode {
  return <EventCards deck={[...EVENT_CARDS, ...(customItems as OwnCard[]).map(withFace)]} />;
}

export function GameEventCards({ view }: { view: View }): VNode {
  return <EventCards deck={fullDeck(view).map(withFace)} />;
}

export function PackEventCards({ pack }: { pack: Pack<PackContent> }): VNode {
  return <EventCards deck={pack.content.cards.map(withFace)} />;
}
