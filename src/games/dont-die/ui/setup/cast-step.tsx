import type { VNode } from 'preact';
import { Choice } from '../../../../ui/choice';
import { waysOf } from '../../rules/ways';
import { ConceptFields, withIdeas } from '../parts/concept-fields';
import { currentSetup, editSeat, part } from './setup-draft';

export function fillCast(): void {
  for (const seat of currentSetup().seats) {
    const cast = currentSetup().seats.map(({ concept }) => concept);
    editSeat(seat, { concept: withIdeas(seat.concept, cast) });
  }
}

export function CastStep(): VNode {
  const { seats, mode, options } = currentSetup();
  const { fears } = waysOf(mode, options);
  const editing = part('seat', 0);
  const seat = seats[editing.value] ?? seats[0];
  return (
    <>
      <fieldset class="tiles dd-seats" aria-label="Whose character">
        {seats.map((other, place) => {
          const { name, archetype, best, goal, fear } = other.concept;
          const done = [name, archetype, best, goal, ...(fears ? [fear] : [])].every((text) => text.trim());
          const edit = (): void => {
            editing.value = place;
          };
          return (
            <Choice
              key={other.player}
              chosen={other === seat}
              detail={done ? `${name}, ${archetype}` : 'Not finished'}
              onPress={edit}
            >
              {other.player}
            </Choice>
          );
        })}
      </fieldset>
      {seat && (
        <div class="paper dd-sheet">
          <h3 class="sign" dir="auto">
            {seat.player}’s character
          </h3>
          <ConceptFields concept={seat.concept} fears={fears} onChange={(concept) => editSeat(seat, { concept })} />
        </div>
      )}
    </>
  );
}
