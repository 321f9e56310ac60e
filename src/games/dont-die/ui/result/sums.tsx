import { Dices, Skull, Target, Timer, TriangleAlert, Zap } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type IconType, rich, t, translate } from '../../../../ui';
import type { Mark } from '../../rules/failures';
import { afterSettling, outlookOf } from '../../rules/forecast';
import { assetOf, challengeOf, characterOf, threatName } from '../../rules/lookup';
import type { Challenge } from '../../rules/state';
import { STATUS_NAMES } from '../parts/names';
import { Term } from '../parts/term';
import { CLOCK_ENDS } from '../parts/warnings';
import type { Settling } from './choices';

function Line({ icon: Icon, sum, children }: { icon: IconType; sum: string; children: ComponentChildren }): VNode {
  return (
    <li class="row">
      <Icon /> <span>{children}</span> <b>{sum}</b>
    </li>
  );
}

export function markWords({ marks, sides, stepsUp }: Mark): string {
  if (marks === 1) return t(/* A Failure’s first mark. */ 'mark 1, no die');
  return sides && (marks === 2 || stepsUp)
    ? t(/* A Failure’s new die. */ 'now a d{sides}', { sides })
    : t(/* A noun: which mark of a Failure this is. */ 'mark {marks}', { marks });
}

function needWords({ kind, obstacle, goal }: Challenge, met: boolean): [string, string] {
  if (goal)
    return [
      t('The Goal'),
      met ? t(/* Beside "The Goal". */ 'goal::achieved') : t(/* Beside "The Goal". */ 'goal::lost'),
    ];
  if (obstacle) return [t('The Obstacle'), met ? translate(STATUS_NAMES.cleared) : translate(STATUS_NAMES.blocked)];
  if (kind === 'zero')
    return [
      t('A Survival Option'),
      met
        ? t(/* Beside "A Survival Option". */ 'option::found')
        : t(/* Beside "A Survival Option". */ 'option::missed'),
    ];
  if (kind === 'final')
    return [
      t('The Survival Option'),
      met
        ? t(/* Beside "The Survival Option". */ 'option::reached')
        : t(/* Beside "The Survival Option". */ 'option::lost'),
    ];
  return [
    t('The Need'),
    met ? t(/* Beside "The Need". */ 'need::met') : t(/* Beside "The Need". */ 'need::lost for all'),
  ];
}

function clockWords(minutes: number, helpers: number): string {
  if (minutes <= 0) return t('The Clock');
  return helpers
    ? t('The Clock loses {minutes, plural, one {# minute} other {# minutes}} ({helpers} for help)', {
        minutes,
        helpers,
      })
    : t('The Clock loses {minutes, plural, one {# minute} other {# minutes}}', { minutes });
}

/** What follows from the roll and the choices so far, a line for each. */
export function Sums({ view, choices, reckoning }: Settling): VNode {
  const challenge = challengeOf(view);
  const { verdict, failure, charge, step } = reckoning;
  const { clock } = step.state;
  const outlook = outlookOf(afterSettling(view, choices));
  const clockEnd = clock === 0 && outlook && CLOCK_ENDS[outlook];
  const [stake, fate] = needWords(challenge, verdict.needMet);
  const charged = charge === undefined ? undefined : assetOf(view, charge);
  const boonCharges = choices.boons?.filter((boon) => boon.buys === 'charge' && boon.asset === charge).length ?? 0;
  return (
    <ul class="dd-list dd-sums">
      {characterOf(step.state, challenge.who).fate && (
        <Line icon={Skull} sum={t(/* In a column of outcomes, beside a character’s name. */ 'dies')}>
          {characterOf(view, challenge.who).name}
        </Line>
      )}
      {challenge.kind !== 'code-red' && (
        <Line icon={Target} sum={fate}>
          <Term id={challenge.obstacle ? 'obstacle' : 'need'}>{stake}</Term>
        </Line>
      )}
      <Line
        icon={Timer}
        sum={
          clock === view.clock
            ? t(/* The minutes on the Clock do not change. */ 'stays {clock}', { clock })
            : t(/* The minutes on the Clock, before and after. */ '{from} to {to}', { from: view.clock, to: clock })
        }
      >
        {clockWords(verdict.minutesLost, challenge.lent.length)}
        {clockEnd && <strong class="harm"> {translate(clockEnd)}</strong>}
      </Line>
      {failure && (
        <Line icon={TriangleAlert} sum={markWords(failure.mark)}>
          {rich('A <term>Failure</term>: {danger}', {
            term: (word) => <Term id="failure">{word}</Term>,
            danger: threatName(view, failure.threat),
          })}
        </Line>
      )}
      {charged && (
        <Line
          icon={Zap}
          sum={t(/* The Charges on an Asset. */ '{count} of 3', {
            count: Math.min(3, charged.charges + 1 + boonCharges),
          })}
        >
          {rich('A <term>Charge</term>: {asset}', {
            term: (word) => <Term id="charge">{word}</Term>,
            asset: charged.name,
          })}
        </Line>
      )}
      {verdict.triple && (
        <Line icon={Dices} sum={t(/* A die, beside "the Hero Pool gains". */ 'a d{sides}', { sides: verdict.triple })}>
          {t(/* Three dice match. The die that is gained stands beside this. */ 'A triple: the Hero Pool gains')}
        </Line>
      )}
    </ul>
  );
}
