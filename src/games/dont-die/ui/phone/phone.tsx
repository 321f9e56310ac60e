import './phone.css';
import type { VNode } from 'preact';
import { byId } from '../../../../engine';
import { useKeptFocus } from '../../../../ui/kept-focus';
import { awaitingDanger } from '../../rules/disaster';
import { characterPlayedBy } from '../../rules/seats';
import { OwnSheet } from './own-sheet';
import type { AtSeat } from './seat';
import { WriteCharacter, WriteDanger } from './writing';

/** What this player has yet to write, and after that their sheet. */
export function Phone(seat: AtSeat): VNode {
  const view = seat.table.view.value;
  const character = characterPlayedBy(view, seat.player);
  return (
    <div ref={useKeptFocus()} class="dd-game dd-phone accented" data-mode={view.mode} tabIndex={-1}>
      {!view.ending && byId(awaitingDanger(view), seat.player) ? (
        <WriteDanger {...seat} />
      ) : character || view.ending ? (
        <OwnSheet key={character?.id} {...seat} character={character} />
      ) : (
        <WriteCharacter {...seat} />
      )}
    </div>
  );
}
