import { Dices, HandHelping, Pencil, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { finalFate } from '../../rules/endings';
import { offerOf } from '../../rules/lending';
import { present } from '../../rules/lookup';
import { characterPlayedBy } from '../../rules/seats';
import type { Player } from '../../rules/state';
import type { View } from '../../rules/view';
import { SIDE_NAMES } from '../parts/names';

function Person({ view, player: { id, name, side } }: { view: View; player: Player }): VNode {
  const character = characterPlayedBy(view, id);
  const fate = character && (view.ending || character.fate) ? finalFate(view, character) : undefined;
  const dead = fate?.survived === false;
  const offer = character && offerOf(view, character.id);
  const rolling = character !== undefined && (view.challenge?.who ?? view.preparing) === character.id;
  const Icon = dead ? Skull : rolling ? Dices : offer ? HandHelping : !character && !view.ending && Pencil;
  return (
    <li class={`panel ${character && !dead ? 'paper' : ''}`} data-rolling={rolling}>
      <b class={`one-line ${dead ? 'harm' : ''}`}>
        {Icon && <Icon />} <bdi>{translate(character?.name ?? name)}</bdi>
      </b>
      {offer?.sides ? (
        <small class="one-line">
          <b>{t('d{sides}', { sides: offer.sides })}</b> <bdi>{translate(offer.name)}</bdi>
        </small>
      ) : (
        <small class="one-line">
          {character && <bdi>{name}</bdi>}
          {character && side && ' · '}
          {side && translate(SIDE_NAMES[side])}
        </small>
      )}
      {fate && <small class={view.ending ? 'dd-clamped' : 'visually-hidden'}>{translate(fate.words)}</small>}
    </li>
  );
}

/** One tile for each seat, with the character that it has now or had last. */
export function People({ view }: { view: View }): VNode {
  const players = present(view);
  const columns = players.length > 5 ? Math.ceil(players.length / 2) : players.length;
  return (
    <ul class="dd-room-people" aria-label={t('Players')} style={{ '--columns': columns }}>
      {players.map((player) => (
        <Person key={player.id} view={view} player={player} />
      ))}
    </ul>
  );
}
