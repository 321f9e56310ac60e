import type { VNode } from 'preact';
import { isolate, listedInEnglish } from '../../../../engine';
import type { CustomItem } from '../../../../engine/kit';
import { fitted, PrintPage } from '../../../../parts/print/page';
import { translate } from '../../../../ui';
import { EVENT_CARDS, type EventCard, withFace } from '../../content/event-cards';
import { AMMO_CARDS, MEDICINE_CARDS } from '../../rules/deal';
import { fullDeck } from '../../rules/event-deck';
import type { OwnCard } from '../../rules/fields';
import { households, type View } from '../../rules/view';
import { RESOURCE_ICONS } from '../bunker/store';
import { fullRuleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { countsTo } from '../pickers';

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
        <b class="sign">{resource}</b>
        <small>Worth 1</small>
      </div>
    );
  });
  return <CutOuts columns={4} rows={5} pieces={pieces} />;
}

const TITLE_ROOM = { width: 130, height: 27, largest: 16, narrow: true };
const TEXT_ROOM = { width: 152, height: 84, largest: 10.5 };

function EventCards({ deck }: { deck: EventCard[] }): VNode {
  const pieces = deck.map((card) => {
    const Icon = CARD_ICONS[card.kind];
    return (
      <div key={card.id} class="gs-paper-card">
        <p>
          <b class="sign" dir="auto" style={fitted(card.title, TITLE_ROOM)}>
            {card.title}
          </b>
          <Icon />
        </p>
        <p dir="auto" style={fitted(card.text, TEXT_ROOM)}>
          {card.text}
        </p>
        <b>{translate(fullRuleOf(card))}</b>
      </div>
    );
  });
  const blank = (
    <div class="gs-paper-card">
      <small>Title</small>
      <small>What happens</small>
      <b>Food __ Medicine __ Ammo __</b>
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

const BLANK_BADGE = (
  <div class="gs-badge">
    <b class="eyebrow">Family</b>
    <b class="sign" />
    <small>Traits</small>
  </div>
);

export function BlankBadges(): VNode {
  return <CutOuts columns={2} rows={5} pieces={[]} spare={BLANK_BADGE} />;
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
    const title = family ? [`Family ${String.fromCharCode(64 + place)}`, family.relationship] : ['The Prepper'];
    return members.map(({ id, name, traits }) => {
      const kin = listedInEnglish(
        members.flatMap((other) => (other.id === id ? [] : other.name)),
        3,
      );
      const notes = [kin && `With ${kin}`, ...traits.map(isolate)].filter(Boolean).join(' · ');
      return <Badge key={id} family={title.filter(Boolean).join(' · ')} name={name} notes={notes} />;
    });
  });
  return <CutOuts columns={2} rows={5} pieces={pieces} spare={BLANK_BADGE} />;
}
