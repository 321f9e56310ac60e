import { useSignal } from '@preact/signals';
import { MessagesSquare, Skull, Sun } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Dialog, guardTaps, PlayingCardFace, rich, Screen, t, translate } from '../../../../ui';
import { DEBRIEF } from '../../content/briefings';
import { fateInWords, verdictOf } from '../../content/fates';
import { fateOf, survives, wasReal } from '../../rules/ending';
import { inOrderOfGoing } from '../../rules/moments';
import { inWords, isNothing, NOTHING } from '../../rules/supplies';
import type { Person, View } from '../../rules/view';
import { TileName } from '../bunker/person-tile';
import { crowdOf } from '../crowd';
import type { AtTable } from '../table';
import { CardTable, fatesDraft, figure } from './last-cards';

function FateSlip({ view, person, order }: { view: View; person: Person; order: number }): VNode {
  const lives = survives(fateOf(person, view));
  const { pocket = NOTHING } = person;
  return (
    <li class={`gs-fate ${lives ? 'paper' : ''}`} style={{ '--order': order }}>
      <p class="row">
        <TileName name={person.name} />{' '}
        <b class={lives ? 'good' : 'harm'}>
          {lives ? <Sun /> : <Skull />} {lives ? t(/* A verb: this person survives. */ 'Lives') : t('Dead')}
        </b>
      </p>
      <small>
        {translate(fateInWords(person, view))}{' '}
        {!isNothing(pocket) && <b>{t('Pocket: {supplies}.', { supplies: inWords(pocket) })}</b>}
      </small>
    </li>
  );
}

export function Fates({ table }: AtTable): VNode {
  const view = table.view.value;
  const fates = fatesDraft(table);
  const debriefing = useSignal(false);
  const { disaster, duration } = view.cards;

  const living = view.characters.filter((person) => survives(fateOf(person, view))).length;
  if (!fates.value.shown) {
    const show = (): void => {
      fates.set({ shown: true });
      guardTaps();
    };
    const action = (
      <Button kind="main" onPress={show}>
        {t('Who lived?')}
      </Button>
    );
    return <CardTable view={view} prompt={translate(verdictOf(view))} actions={action} />;
  }
  return (
    <Screen
      prompt={
        view.options.tokens
          ? t('Show what you were hiding.')
          : t('Left in the store: {supplies}.', { supplies: inWords({ ...NOTHING, ...view.store }) })
      }
      actions={
        <Button kind="main" icon={MessagesSquare} onPress={() => (debriefing.value = true)}>
          {t('Talk it over')}
        </Button>
      }
    >
      <div class="row gs-verdict">
        {duration && <PlayingCardFace card={duration} />}
        {disaster && <PlayingCardFace card={disaster} />}
        <div>
          <h2 class="sign">
            <span class="accent">{wasReal(view) ? t('It was real') : t('A false alarm')}</span> ·{' '}
            {rich(
              /* How many of the players survived. */ '<figure>{living}</figure> of <figure>{total}</figure> {living, plural, one {lives} other {live}}',
              { living, total: view.characters.length, figure },
            )}
          </h2>
          <p class="muted">{translate(verdictOf(view))}</p>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
      <section class="scrolls stack gs-fate-box" tabIndex={0}>
        <ul
          class="tiles gs-fate-list"
          aria-label={t(/* A list of who lived and who died. */ 'Fates')}
          data-crowd={crowdOf(view.characters.length)}
        >
          {inOrderOfGoing(view.characters).map((person, order) => (
            <FateSlip key={person.id} view={view} person={person} order={order} />
          ))}
        </ul>
      </section>
      {debriefing.value && (
        <Dialog title={t('Before you go')} size="wide" onClose={() => (debriefing.value = false)}>
          <p class="muted">{t('Sit down together, out of character. Anyone may pass on any question.')}</p>
          <ol class="panel gs-debrief paper">
            {DEBRIEF.map((question, at) => (
              <li key={at}>{translate(question)}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </Screen>
  );
}
