import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { setupValue } from '../../../../client/device';
import { whole } from '../../../../engine';
import { OnPaper } from '../../../../parts/print/preview';
import { Button, Dialog, guardTaps, t, translate } from '../../../../ui';
import { QUESTIONS, type Question } from '../../content/questions';
import { Countdown } from '../cast/countdown';
import { Worksheet } from '../paper/worksheet';
import { sideBySide } from '../side-by-side';
import { GAME } from '../table';
import { plannedFamilies } from './plan';

const IN_ORDER: Question[] = Object.values(QUESTIONS);

/** The place of the question that the room is on, if it is being asked. */
export const questionAsked = setupValue(GAME, 'question', v.nullable(whole(0, IN_ORDER.length - 1)), null);

/** Every family answers aloud at once, and nothing is typed. */
export function Questions(): VNode | null {
  const at = questionAsked.value;
  const question = at === null ? undefined : IN_ORDER[at];
  if (at === null || !question) return null;
  const last = at === IN_ORDER.length - 1;
  const turnTo = (next: number | null): void => {
    questionAsked.value = next;
    guardTaps();
  };
  return (
    <Dialog
      title={t('Question {number} of {count}', { number: at + 1, count: IN_ORDER.length })}
      size="full"
      onClose={() => turnTo(null)}
      actions={
        <>
          <Button big icon={Printer} onPress={() => print()}>
            {t('Print worksheets')}
          </Button>
          {at > 0 && (
            <Button big onPress={() => turnTo(at - 1)}>
              {t('Back')}
            </Button>
          )}
          <Button key="main" kind="main" onPress={() => turnTo(last ? null : at + 1)}>
            {last ? t('Done') : t('Next question')}
          </Button>
        </>
      }
    >
      <div class="gs-question">
        <p class="eyebrow">{t('Every family talks at once')}</p>
        <h3 class="sign" aria-live="polite">
          {translate(question.asks)}
        </h3>
        <p>{translate(question.hint)}</p>
        <p class="muted">{sideBySide(...question.ideas.slice(2, 5))}</p>
        <Countdown key={at} seconds={question.seconds} onEnd={() => last || turnTo(at + 1)} />
      </div>
      <OnPaper>
        {Array.from({ length: Math.ceil(plannedFamilies().length / 2) }, (_, page) => (
          <Worksheet key={page} />
        ))}
      </OnPaper>
    </Dialog>
  );
}
