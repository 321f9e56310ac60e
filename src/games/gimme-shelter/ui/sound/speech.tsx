import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ON_OR_OFF, preference } from '../../../../client/preference';
import { everySecond, type Frame, msg, type Phrase, sentences } from '../../../../engine';
import { soundMuted } from '../../../../platform/sound';
import { hushSpeech, localVoice, speak } from '../../../../platform/speech';
import { language, Switch, t, translate } from '../../../../ui';
import { withFace } from '../../content/event-cards';
import { MINUTE, timeLeft } from '../../rules/clock';
import { cardOf } from '../../rules/event-deck';
import { isLastDay } from '../../rules/landing';
import { lotsInWords } from '../../rules/lots';
import type { View } from '../../rules/view';
import { fullRuleOf } from '../night/card-rule';
import type { AtTable, ShelterTable } from '../table';

const speaking = preference('gimme-shelter/speech', ON_OR_OFF, false);

/** A tablet that wakes later than this into the last minute says nothing of it. */
const LATE = 5000;

const say = (words: Phrase): void => speak(translate(words), language.peek().locale);

/** What to say of one step. It is made from the room's views, so it holds only what the screen shows to all. */
function announcement(before: View, after: View): Phrase | undefined {
  if (after.clock && !before.clock) {
    return sentences(msg('Day {day} begins.', { day: after.day }), isLastDay(after) && msg('It is the last day.'));
  }
  if (after.phase !== 'event' || !after.card || after.deck.draws === before.deck.draws) return undefined;
  const card = withFace(cardOf(after, after.card.id));
  const title = msg(/* Spoken: the title of an event card, as a sentence. */ '{title}.', { title: card.title });
  return sentences(title, card.text, fullRuleOf(card), lotsInWords(after, card, after.card.lots));
}

function speakSteps(table: ShelterTable): () => void {
  let last: Frame<View> = table.frame.peek();
  return table.frame.subscribe((frame) => {
    const before = last;
    last = frame;
    if (frame.tabletTurn === before.tabletTurn || !frame.view || !before.view) return;
    // The newest entry is an undo or a redo exactly when it is not itself the next thing to undo.
    const words = frame.undo?.seq === frame.turn && announcement(before.view, frame.view);
    if (words) say(words);
    else hushSpeech();
  });
}

export function SpeechEffect({ table }: AtTable): null {
  const on = speaking.value;
  const { clock } = table.view.value;
  useEffect(() => {
    if (!on) return undefined;
    // Asking now has the voices listed by the time that one is needed.
    localVoice(language.peek().locale);
    const stopFollowing = speakSteps(table);
    return () => {
      stopFollowing();
      hushSpeech();
    };
  }, [table, on]);
  useEffect(() => {
    if (!on || clock?.deadline === undefined) return undefined;
    let had = timeLeft(clock, Date.now());
    return everySecond(clock.deadline, (now) => {
      const left = timeLeft(clock, now);
      if (had > MINUTE && left <= MINUTE && left > MINUTE - LATE) say(msg('One minute is left.'));
      had = left;
    });
  }, [clock, on]);
  return null;
}

export function SpeechSwitch(): VNode {
  const voiceless = localVoice(language.value.locale)
    ? undefined
    : t('This device has no voice for this language that works offline.');
  const quiet = soundMuted.value ? t('Quiet mode is on.') : undefined;
  const turn = (on: boolean): void => {
    speaking.value = on;
    if (on) say(msg(/* Spoken, to try the voice. */ 'This is the voice of the bunker.'));
  };
  return (
    <Switch
      on={speaking.value}
      onChange={turn}
      blocked={speaking.value ? undefined : voiceless}
      detail={voiceless ?? quiet ?? t('The day, the last minute and the event card. Never a secret.')}
    >
      {t('Speak aloud')}
    </Switch>
  );
}
