import { Dices, Skull, Target, Timer, TriangleAlert, Zap } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { msg } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Field, type IconType, OneOf, rich, Scroller, t, translate } from '../../../../ui';
import { clockAfter } from '../../rules/clock';
import type { Mark } from '../../rules/failures';
import { failureAgainst, nextMark } from '../../rules/failures';
import { afterSettling, outlookOf } from '../../rules/forecast';
import { assetOf, challengeOf, characterOf, threatName } from '../../rules/lookup';
import type { Challenge } from '../../rules/state';
import { chargeable } from '../../rules/verdict';
import type { AtTable } from '../at-table';
import { assetTile } from '../parts/asset';
import { DevolvePicker, devolvedTile } from '../parts/devolve-picker';
import { STATUS_NAMES } from '../parts/names';
import { Term } from '../parts/term';
import { CLOCK_ENDS } from '../parts/warnings';
import { FreshBlood, playersWithoutCharacter } from '../table/newcomers';
import { Boons, clockMoveHint } from './boons';
import type { Settling } from './choices';

function Line({ icon: Icon, sum, children }: { icon: IconType; sum: string; children: ComponentChildren }): VNode {
  return (
    <li class="row">
      <Icon /> <span>{children}</span> <b>{sum}</b>
    </li>
  );
}

function markWords({ marks, sides, stepsUp }: Mark): string {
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

function Sums({ view, choices, reckoning }: Settling): VNode {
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

function BlitzChoices({ view, choices, reckoning, choose }: Settling): VNode {
  const assets = chargeable(view, challengeOf(view));
  const { swing } = reckoning.verdict;
  const move = (value: 1 | -1, name: string) => ({
    value,
    name,
    detail: clockMoveHint({ view, choices }, value),
    blocked: clockAfter(view, value) === view.clock ? msg('The Clock cannot move that way.') : undefined,
  });
  return (
    <>
      {assets.length > 1 && (
        <Picks
          label={t('Which Asset takes the Charge?')}
          class="dd-list dd-pairs"
          among={assets.map(assetTile)}
          value={reckoning.charge}
          onChange={(charge) => choose({ charge })}
        />
      )}
      {swing > 0 && (
        <OneOf<1 | 0 | -1>
          label={t('More Dangers than Tension: move the Clock?')}
          value={choices.swing ?? 0}
          options={[
            move(-1, t(/* Moves the Clock. */ 'Down {minutes}', { minutes: swing })),
            { value: 0, name: t(/* Leave the Clock as it is. */ 'clock::Leave') },
            move(1, t(/* Moves the Clock. */ 'Up {minutes}', { minutes: swing })),
          ]}
          onChange={(value) => choose({ swing: value })}
        />
      )}
    </>
  );
}

function SkateChoices({ view, choices, reckoning, choose }: Settling): VNode {
  const { verdict, failure, tolls } = reckoning;
  const roller = characterOf(view, challengeOf(view).who);
  return (
    <>
      <DevolvePicker
        state={view}
        character={roller}
        value={choices.devolve ?? []}
        onChange={(devolve) => choose({ devolve })}
      />
      {verdict.unbeaten.length > 1 && (
        <OneOf
          label={t('Which is marked as a Failure?')}
          options={verdict.unbeaten.map((id) => ({
            value: id,
            name: translate(threatName(view, id)),
            detail: markWords(nextMark(failureAgainst(roller, id))),
          }))}
          value={failure?.threat}
          onChange={(id) => choose({ failure: id })}
        />
      )}
      {tolls.length > 0 && (
        <Picks
          label={t('The Failure steps up: devolve one from the pool')}
          class="dd-list"
          among={tolls.map((asset) => devolvedTile(asset, asset.id === choices.toll ? 1 : 0))}
          value={choices.toll}
          onChange={(toll) => choose({ toll })}
        />
      )}
    </>
  );
}

function lossWords(nobodyLeft: boolean, someoneMayCome: boolean): string {
  if (nobodyLeft) {
    return someoneMayCome
      ? t('Nobody else is alive, so this ends the game, unless someone new comes in first.')
      : t('Nobody else is alive, so this ends the game.');
  }
  return someoneMayCome
    ? t('The way out costs every life left, so the game is lost, unless someone new comes in first.')
    : t('The way out costs every life left, so the game is lost.');
}

/** The end of the game, if accepting the slip brings it. */
function GameEnd({ table, view, choices }: Settling & AtTable): VNode | null {
  const after = afterSettling(view, choices);
  const outlook = outlookOf(after);
  const lives = after.finale?.lives ?? 0;
  if (outlook === 'won') {
    return (
      <b class="good">
        {lives
          ? t('This wins the game, at the price of {lives, plural, one {# life} other {# lives}}.', { lives })
          : t('This wins the game.')}
      </b>
    );
  }
  if (outlook === 'doom')
    return <b class="harm">{t('Tension can rise no further: with the Clock run out, the game is lost.')}</b>;
  if (outlook !== 'all-dead') return null;
  return (
    <>
      <b class="harm">{lossWords(after.ending !== undefined, playersWithoutCharacter(view).length > 0)}</b>
      <FreshBlood table={table} />
    </>
  );
}

/** Every consequence on one piece of paper, to be accepted once. */
export function Slip({ table, ...settling }: Settling & AtTable): VNode {
  const { reckoning, telling } = settling;
  const { result, boons } = reckoning.verdict;
  return (
    <div class="paper panel stack dd-column dd-slip">
      <Scroller label={t('Consequences')} class="stack">
        <h3 class="sign">{result === 'blitz' ? t('What it earns') : t('What it costs')}</h3>
        <Sums {...settling} />
        <GameEnd table={table} {...settling} />
        {result === 'skate' && <SkateChoices {...settling} />}
        {result === 'blitz' && <BlitzChoices {...settling} />}
        {boons > 0 && <Boons {...settling} />}
        <div class="dd-telling stack">
          <Field
            label={t('A line to keep')}
            quietLabel
            placeholder={t('A line for the chronicle (optional)')}
            {...bind(telling, 'narration')}
          />
        </div>
      </Scroller>
    </div>
  );
}
