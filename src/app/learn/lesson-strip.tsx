import type { VNode } from 'preact';
import { GuideStrip } from '../../parts/lesson/guide-strip';
import { useMark } from '../../parts/lesson/use-mark';
import { Button } from '../../ui/button';
import { t, translate } from '../../ui/translate';
import { go, HOME } from '../routes';
import type { Learning } from './learning';

/** Marks the step's next button. In a dialog that has none of them, the way on is to close it. */
export function Marker({ learning: { steps, place, marked } }: { learning: Learning }): null {
  const taps = steps[place.value]?.taps.map((name) => translate(name));
  useMark(taps ? [...taps, t('Close')] : [], marked);
  return null;
}

export function LessonStrip({ game, learning }: { game: string; learning: Learning }): VNode {
  const { steps, place, marked, doStep, rejoin } = learning;
  const step = steps[place.value];
  const label = t(/* A scripted game that teaches the rules. */ 'Lesson');
  if (!step) {
    return (
      <GuideStrip label={label} actions={<Button onPress={rejoin}>{t('Back to the lesson')}</Button>}>
        {t('Your game has gone its own way. Try what you like: nothing here is saved.')}
      </GuideStrip>
    );
  }
  const actions =
    step === steps.at(-1) ? (
      <>
        <Button onPress={() => go(HOME)}>{t('Home')}</Button>
        <Button kind="outline" onPress={() => go({ page: 'new', id: game }, { replace: true })}>
          {t('New game')}
        </Button>
      </>
    ) : (
      <Button onPress={doStep}>{t('Do it for me')}</Button>
    );
  return (
    <GuideStrip label={label} actions={actions}>
      <p>{translate(step.say)}</p>
      <p>
        <span class="eyebrow">{t('Step {step} of {steps}', { step: place.value + 1, steps: steps.length })}</span>{' '}
        {marked.value && <b>{t(/* {name} is the words on a button. */ 'Tap “{name}”.', { name: marked.value })}</b>}
      </p>
    </GuideStrip>
  );
}
