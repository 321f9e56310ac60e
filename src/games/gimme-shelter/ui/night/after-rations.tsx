import { Crosshair, Moon, SkipForward, Sunrise } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Message, msg } from '../../../../engine';
import { Button, CardBack, rich, t, translate } from '../../../../ui';
import { withFace } from '../../content/event-cards';
import { isSkippedNight } from '../../rules/clock';
import { canSkip, cardOf, drawable } from '../../rules/event-deck';
import type { View } from '../../rules/view';
import { Bunker } from '../bunker/bunker';
import { changingCard } from '../bunker/store';
import { opens } from '../dialogs/open-dialog';
import { nextDayWords } from '../ending/landing';
import type { AtTable } from '../table';
import { playWords } from './card-rule';
import { EventOnTable } from './event-card';
import { harmedTonight } from './harmed';
import { NightTrail } from './night-trail';

const SkipIcon = (): VNode => <SkipForward class="mirrored" />;

function Report({ view }: { view: View }): VNode {
  const { supper, day } = view;
  const harmed = Boolean(supper?.harmed.length);
  const { dead, unwell } = harmedTonight(view);
  return (
    <div class="stack scrolls gs-report panel" data-harmed={harmed}>
      {!view.atEnd && <NightTrail view={view} />}
      {view.phase === 'harm' ? <CardBack label={t('Event')} /> : <Moon class="gs-prompt-icon" />}
      <h2 class="sign">{t('Night {day}', { day })}</h2>
      {!supper && !view.atEnd && <p>{t('The rations are still to be handed out.')}</p>}
      {supper && !harmed && <p>{t('Everyone has eaten, and nobody is the worse for it.')}</p>}
      {dead && <p class="harm">{rich('Dead: <b>{names}</b>.', { names: dead })}</p>}
      {unwell && <p>{rich('Unwell after the rations: <b>{names}</b>.', { names: unwell })}</p>}
    </div>
  );
}

function NightActions({ table }: AtTable): VNode {
  const view = table.view.value;
  const card = view.card && withFace(cardOf(view, view.card.id));
  const draw = view.options.realCards ? opens(table, { kind: 'real-event' }) : () => table.send({ type: 'draw-event' });
  // One main button for the whole night, so that a keyboard's focus stays on it.
  const [words, act] =
    view.phase === 'harm'
      ? [view.options.realCards ? t('Enter the event card') : t('Draw the event card'), draw]
      : view.phase === 'event' && card
        ? [translate(playWords(card)), () => table.send({ type: 'play-event' })]
        : [nextDayWords(view), () => table.send({ type: 'start-day' })];
  return (
    <>
      {canSkip(view) && (
        <Button big icon={SkipIcon} onPress={() => table.send({ type: 'skip-event' })}>
          {t('Skip this card')}
        </Button>
      )}
      {view.phase === 'dawn' && !card && !isSkippedNight(view) && drawable(view).length > 0 && (
        <Button big onPress={draw}>
          {t(/* An event card. */ 'Draw another')}
        </Button>
      )}
      {view.phase === 'event' && card?.ifShot && (
        <Button big icon={Crosshair} onPress={opens(table, { kind: 'shoot-rats' })}>
          {t(/* The vermin on an event card. */ 'Shoot them')}
        </Button>
      )}
      <Button key="main" kind="main" icon={view.phase === 'dawn' ? Sunrise : undefined} onPress={act}>
        {words}
      </Button>
    </>
  );
}

const PROMPTS: Partial<Record<View['phase'], Message>> = {
  harm: msg('Tap a name to treat, restrain, shoot or leave.'),
  event: msg('Read the card aloud.'),
  dawn: msg('Play it out. The timer waits for you.'),
};

function promptOf(view: View): Message | undefined {
  const { options, phase, card } = view;
  if (phase === 'dawn' && !card) return msg('The timer waits for you.');
  const movesTokens = options.tokens && changingCard(view);
  return movesTokens ? msg('Read the card aloud, and move the store’s tokens.') : PROMPTS[phase];
}

export function AfterRations({ table }: AtTable): VNode {
  const view = table.view.value;
  return (
    <Bunker
      table={table}
      prompt={table.playable.value && translate(promptOf(view))}
      actions={<NightActions table={table} />}
    >
      {view.card ? <EventOnTable table={table} drawn={view.card} /> : <Report view={view} />}
    </Bunker>
  );
}
