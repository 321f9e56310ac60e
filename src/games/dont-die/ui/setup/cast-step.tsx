import * as v from 'valibot';
import { setupValue } from '../../../../client/device';
import type { WizardPage } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { PlayerTiles } from '../../../../ui/player-tiles';
import { ABOUT } from '../../about';
import { goalsServeSides } from '../../rules/factions';
import { ruleSetOf } from '../../rules/rule-set';
import type { Seat } from '../../rules/setup';
import { ConceptFields, checkLengths, textsOf, withIdeas } from '../parts/concept-fields';
import { currentSetup, editSeat, type Plan, readyScenario } from './setup-draft';

const editing = setupValue(ABOUT.id, 'seat', v.number(), 0);

function fillCast(): void {
  for (const seat of currentSetup().seats) {
    const cast = currentSetup().seats.map(({ concept }) => concept);
    editSeat(seat, { concept: withIdeas(seat.concept, cast, readyScenario()?.cast) });
  }
}

export function castPage({ seats, mode, options }: Plan): WizardPage {
  const { fears } = ruleSetOf(mode, options);
  const goalLater = goalsServeSides(ruleSetOf(mode, options));
  const at = seats[editing.value] ? editing.value : 0;
  const seat = seats[at];
  const turnTo = (id: string): unknown => (editing.value = seats.findIndex((other) => other.id === id));
  const isFinished = ({ concept, player }: Seat): boolean =>
    textsOf(fears).every((part) => concept[part].trim() || (goalLater && part === 'goal')) &&
    !checkLengths(concept, fears, player);
  const next = [...seats.slice(at + 1), ...seats.slice(0, at)].find((other) => !isFinished(other));
  const tiles = seats.map((other) => ({
    id: other.id,
    name: other.player,
    detail: isFinished(other)
      ? t('{name}, {archetype}', { name: other.concept.name, archetype: other.concept.archetype })
      : t(/* Said of a player’s character. */ 'Not finished'),
  }));
  return {
    name: t('Characters'),
    title: t('Who are you?'),
    why: t('Begin with the one thing you are best at. Your Archetype, the kind of person you are, follows from it.'),
    problem: seat && checkLengths(seat.concept, fears, seat.player),
    fillBlanks: fillCast,
    nextWithin: next && { words: t('Next player'), go: () => turnTo(next.id) },
    body: seat && (
      <>
        <fieldset class="tiles dd-seats" aria-label={t('Whose character')}>
          <PlayerTiles players={tiles} chosen={seat.id} onPick={turnTo} />
        </fieldset>
        <div class="paper dd-sheet">
          <h3 class="sign">{t('{player}’s character', { player: seat.player })}</h3>
          <ConceptFields
            key={seat.id}
            concept={seat.concept}
            fears={fears}
            goalLater={goalLater}
            others={seats.filter((other) => other !== seat).map(({ concept }) => concept)}
            ready={readyScenario()?.cast}
            onChange={(concept) => editSeat(seat, { concept })}
          />
        </div>
      </>
    ),
  };
}
