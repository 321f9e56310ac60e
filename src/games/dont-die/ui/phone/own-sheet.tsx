import { HandHelping, HeartHandshake, Pencil, UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Phrase, sentences } from '../../../../engine';
import { Button, Screen, t, translate, useDialog } from '../../../../ui';
import { RESULT_NAMES } from '../../content/terms';
import { endingWords } from '../../rules/endings';
import { knowsSide } from '../../rules/factions';
import { awaitingGoal } from '../../rules/goals';
import { checkLending, offerOf } from '../../rules/lending';
import { characterOf, nameOf } from '../../rules/lookup';
import type { Character } from '../../rules/state';
import { resultOf } from '../../rules/verdict';
import { type View, view as viewFor } from '../../rules/view';
import { StatusStrip } from '../parts/meters';
import { Sheet } from '../parts/sheet';
import { waitingWords } from '../parts/waiting';
import { HeroOffer } from '../result/hero-offer';
import { WriteGoal } from '../table/goal-dialogs';
import { LendDialog } from './lend-dialog';
import { OwnSlip } from './own-slip';
import type { AtSeat } from './seat';
import { WriteCharacter } from './writing';

function promptFor(view: View, player: string, character: Character | undefined): Phrase | undefined {
  const { ending, challenge } = view;
  if (ending) return endingWords(view, ending);
  if (challenge) {
    return msg(/* The result is Blitz, Skate, Death or Heroic Sacrifice. */ '{name}’s roll so far: {result}.', {
      name: nameOf(view, challenge.who),
      result: RESULT_NAMES[resultOf(challenge)],
    });
  }
  if (view.ruleSet.factions === 'secret' && !knowsSide(view, player)) return msg('Read your secret slip first.');
  if (character?.fate) return msg('You still play: set Challenges, narrate, add Obstacles and offer Hero dice.');
  const offer = character && offerOf(view, character.id);
  if (!offer) return waitingWords(view);
  return sentences(msg('You offer “{asset}”.', { asset: offer.name }), msg('A tap on the tablet adds it to the pool.'));
}

/** There is no `character` only in a game that ended before this player wrote one. */
export function OwnSheet({ character, ...seat }: AtSeat & { character?: Character }): VNode {
  const { table, player } = seat;
  const view = table.view.value;
  const [writing, write, close] = useDialog<'goal' | 'character'>();
  // A dialog for helping belongs to one side of one roll, and goes when the table moves past it.
  const moment = [view.rolls, view.round, view.owed].join();
  const [helpingAt, help, stopHelping] = useDialog<string>();
  const prompt = promptFor(view, player, character);
  const mayStartAnew = character?.fate && view.ruleSet.newCharacters && !view.ending;
  if (writing === 'character' && mayStartAnew) return <WriteCharacter {...seat} onBack={close} />;
  const owesGoal = character && !view.ending && awaitingGoal(view).includes(character) && knowsSide(view, player);

  function action(): VNode | undefined {
    if (!character || view.ending || waitingWords(view)) return undefined;
    if (view.challenge) {
      // This looks the same after every roll: nobody, the app included, may ask for a Hero die.
      return characterOf(view, view.challenge.who).player === player ? undefined : (
        <Button big icon={HeartHandshake} onPress={() => help(moment)}>
          {t('Offer a Hero die')}
        </Button>
      );
    }
    if (offerOf(view, character.id)) {
      return (
        <Button big onPress={() => table.send({ type: 'offer-asset', who: character.id })}>
          {t('Take the offer back')}
        </Button>
      );
    }
    if (!character.fate) {
      return (
        <Button kind="main" icon={HandHelping} blocked={checkLending(view)?.reason} onPress={() => help(moment)}>
          {t('Lend an Asset')}
        </Button>
      );
    }
    return mayStartAnew ? (
      <Button kind="main" icon={UserPlus} onPress={() => write('character')}>
        {t('Write a new character')}
      </Button>
    ) : undefined;
  }

  return (
    <Screen prompt={prompt && <b>{translate(prompt)}</b>} actions={action()}>
      {view.central && <StatusStrip view={view} />}
      <OwnSlip {...seat} />
      {owesGoal && (
        <Button kind="outline" icon={Pencil} onPress={() => write('goal')}>
          {t('{name}’s first Goal', { name: character.name })}
        </Button>
      )}
      {character && (
        <>
          <h2 class={`sign ${character.fate ? 'harm' : ''}`} dir="auto">
            {translate(character.name)}
          </h2>
          {/* A neighbour can see the sheet, so it shows only what the room may know. */}
          <Sheet state={viewFor(view, 'room')} character={character} />
        </>
      )}
      {writing === 'goal' && owesGoal && <WriteGoal table={table} id={character.id} onClose={close} />}
      {character &&
        helpingAt === moment &&
        (view.challenge ? (
          <HeroOffer table={table} by={player} onClose={stopHelping} />
        ) : (
          <LendDialog table={table} id={character.id} onClose={stopHelping} />
        ))}
    </Screen>
  );
}
