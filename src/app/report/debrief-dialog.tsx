import type { VNode } from 'preact';
import { runCommit } from '../../client/table';
import { useAnswer } from '../../client/use-answer';
import { LIMITS } from '../../engine/limits';
import type { Answer } from '../../engine/playtest';
import type { Question } from '../../parts/report';
import { Button } from '../../ui/button';
import { OneOf } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { t, translate } from '../../ui/translate';
import { feedback, type InPlayProps } from '../play/play-context';
import { answerDraft, keepAnswers } from './unsent';

function Asked({ play, question, kept }: InPlayProps & { question: Question; kept?: Answer }): VNode {
  const draft = answerDraft(play, question.id);
  const { choice, text } = draft.value.answer ?? kept ?? { text: '' };
  const asks = translate(question.asks);
  return (
    <div class="debrief-question">
      <OneOf
        label={asks}
        options={Object.entries(question.choices).map(([value, name]) => ({ value, name: translate(name) }))}
        value={choice}
        onChange={(picked) => draft.set({ answer: { choice: picked === choice ? undefined : picked, text } })}
      />
      <Field
        label={asks}
        quietLabel
        placeholder={t('Say more, if you like')}
        most={LIMITS.text}
        value={text}
        onChange={(typed) => draft.set({ answer: { choice, text: typed } })}
      />
    </div>
  );
}

interface DebriefProps extends InPlayProps {
  onReport(): void;
  onClose(): void;
}

export function DebriefDialog({ play, onReport, onClose }: DebriefProps): VNode | null {
  const remarks = useAnswer(play.connection.remarks, [play]);
  if (!remarks) return null;
  const view = play.table.view.value;
  const keptFor = ({ id }: Question): Answer | undefined => remarks.answers.find(({ question }) => question === id);
  const questions = play.kit.report?.debrief?.filter((one) => keptFor(one) ?? one.applies?.(view) ?? true);
  const keep = (): Promise<boolean> => runCommit(feedback, keepAnswers(play));
  return (
    <Dialog
      title={t(/* A few questions for the players after a game. */ 'Debrief')}
      size="wide"
      // Closing keeps the answers too. One that is refused waits as a draft.
      onClose={() => keep().then(onClose)}
      actions={
        <>
          <Button big onPress={async () => (await keep()) && onReport()}>
            {t('Playtest report')}
          </Button>
          <Button kind="main" onPress={async () => (await keep()) && onClose()}>
            {t('Keep the answers')}
          </Button>
        </>
      }
    >
      <p class="muted">{t('This game is a draft, and its author has questions. Skip any, or change them later.')}</p>
      {questions?.map((question) => (
        <Asked key={question.id} play={play} question={question} kept={keptFor(question)} />
      ))}
    </Dialog>
  );
}
