import { Biohazard } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Message } from '../../../../engine';
import { listed, msg } from '../../../../engine';
import type { CustomItem } from '../../../../engine/kit';
import { fitted, PrintPage } from '../../../../parts/print/page';
import type { IconType } from '../../../../ui';
import { t, translate } from '../../../../ui';
import { EVENT_CARDS, type EventCard, withFace } from '../../content/event-cards';
import { AMMO_CARDS, MEDICINE_CARDS } from '../../rules/deal';
import { fullDeck } from '../../rules/event-deck';
import type { OwnCard, Resource } from '../../rules/fields';
import { amountOf } from '../../rules/supplies';
import { households, type View } from '../../rules/view';
import { RESOURCE_ICONS } from '../bunker/store';
import { fullRuleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { countsTo } from '../pickers';
import { RESOURCE_NAMES } from '../resource-names';
import { sideBySide } from '../side-by-side';

interface CutOutsProps {
  columns: number;
  rows: number;
  pieces: VNode[];
  /** Fills up the last page. */
  spare?: VNode;
}

function CutOuts({ columns, rows, pieces, spare }: CutOutsProps): VNode {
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

function BlankBadge(): VNode {
  return (
    <div class="gs-badge">
      <b class="eyebrow">{t('Family')}</b>
      <b class="sign" />
      <small>{t('Traits')}</small>
    </div>
  );
}

export function BlankBadges(): VNode {
  return <CutOuts columns={2} rows={5} pieces={[]} spare={<BlankBadge />} />;
}

const NAME_ROOM = { width: 228, height: 54, largest: 44, narrow: true };
const NOTES_ROOM = { width: 228, height: 24, largest: 8.5 };

function Badge({ family, name, notes }: { family: string; name: string; notes: string }): VNode {
  return (
    <div class="gs-badge">
      <b class="eyebrow one-line">{family}</b>
      <b class="sign" dir="auto" style={fitted(name, NAME_ROOM)}>
        {name}
      </b>
      <small style={fitted(notes, NOTES_ROOM)}>{notes}</small>
    </div>
  );
}

/** A family shares a letter, so that relatives can be told across a room. */
export function Badges({ view }: { view: View }): VNode {
  const pieces = households(view).flatMap(({ family, members }, place) => {
    const letter = String.fromCharCode(64 + place);
    const title = family ? sideBySide(msg('Family {letter}', { letter }), family.relationship) : t('The Prepper');
    return members.map(({ id, name, traits }) => {
      const kin = members.flatMap((other) => (other.id === id ? [] : other.name));
      const company = kin.length
        ? msg(/* The rest of a person’s family. */ 'With {relatives}', { relatives: listed(kin, 3) })
        : '';
      return <Badge key={id} family={title} name={name} notes={sideBySide(company, ...traits)} />;
    });
  });
  return <CutOuts columns={2} rows={5} pieces={pieces} spare={<BlankBadge />} />;
}
