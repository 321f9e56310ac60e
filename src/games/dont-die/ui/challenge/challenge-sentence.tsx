import { Megaphone, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId, listed, msg, type Phrase } from '../../../../engine';
import { Button, rich, t, translate, useDialog } from '../../../../ui';
import { needOf } from '../../rules/challenge';
import { threatName } from '../../rules/lookup';
import { openObstacles } from '../../rules/survival';
import { stakesOf, unfinishedGoals } from '../../rules/terms';
import type { View } from '../../rules/view';
import type { Plan, Planning } from './plan';
import { ChallengerDialog, challengerHint, NeedDialog } from './terms-dialogs';

const BLANK = '______';
const MOST_SAID = 5;

function sayable(dangers: Phrase[]): Phrase[] {
  if (dangers.length <= MOST_SAID) return dangers.length ? dangers : [BLANK, BLANK];
  const said = dangers.slice(0, MOST_SAID - 1);
  const count = dangers.length - said.length;
  return [...said, msg(/* Ends a list of Dangers. */ '{count, plural, other {# more Dangers}}', { count })];
}

function sentenceOf(view: View, plan: Plan): VNode {
  const { kind, dangers, fresh, rivals } = plan;
  const faced: Phrase[] = [
    ...dangers.map((id) => threatName(view, id)),
    ...fresh,
    ...rivals.map((id) => threatName(view, id)),
    ...unfinishedGoals(view, kind).map(({ name }) => name),
  ];
  const need = needOf(view, stakesOf(view, plan));
  const values = {
    name: byId(view.characters, plan.who)?.name ?? BLANK,
    need: need || BLANK,
    dangers: listed(sayable(faced)),
  };
  if (plan.obstacle)
    return rich('<b>{name}</b> needs to overcome <b>“{need}”</b>, but faces <b>{dangers}</b>.', values);
  if (plan.goal) return rich('<b>{name}</b> needs to achieve <b>“{need}”</b>, but faces <b>{dangers}</b>.', values);
  if (kind === 'final' && !plan.need)
    return rich('<b>{name}</b> needs to reach <b>“{need}”</b>, but faces <b>{dangers}</b>.', values);
  if (kind === 'zero' && !need)
    return rich('<b>{name}</b> needs to find a way out, but faces <b>{dangers}</b>.', values);
  if (kind === 'code-red' && !need)
    return rich('<b>{name}</b> needs to stay alive, but faces <b>{dangers}</b>.', values);
  return rich('<b>{name}</b> needs to <b>{need}</b>, but faces <b>{dangers}</b>.', values);
}

/** The Challenge as the Challenger says it. A blank can be filled aloud, so neither button has to be tapped. */
export function ChallengeSentence(planning: Planning): VNode {
  const { table, plan } = planning;
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'need' | 'challenger'>();
  const named = plan.need || plan.obstacle || plan.goal;
  const obstaclesWait = !named && plan.kind === 'plain' && openObstacles(view).length > 0;
  const needHint = plan.kind === 'plain' ? t('Say it, or pick a Goal') : t('Say it, or take an idea');
  return (
    <div class="dd-saying">
      <Button class="button-row" icon={Megaphone} onPress={() => open('challenger')}>
        {t('Challenger')} <small class="muted dd-clamped">{translate(challengerHint(view, plan))}</small>
      </Button>
      <section class="paper dd-sentence" aria-label={t('Say it aloud')}>
        <p class="dd-clamped">{sentenceOf(view, plan)}</p>
      </section>
      <Button class="button-row" kind={obstaclesWait ? 'outline' : 'plain'} icon={Target} onPress={() => open('need')}>
        {t('The Need')}{' '}
        <small class="muted dd-clamped">
          {named ? t('Change it') : obstaclesWait ? t('Is it an Obstacle?') : needHint}
        </small>
      </Button>
      {dialog === 'need' && <NeedDialog {...planning} onClose={close} />}
      {dialog === 'challenger' && <ChallengerDialog {...planning} onClose={close} />}
    </div>
  );
}
