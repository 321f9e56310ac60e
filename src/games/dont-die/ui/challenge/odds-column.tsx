import type { VNode } from 'preact';
import { Die, t, translate } from '../../../../ui';
import { RESULT_NAMES } from '../../content/terms';
import type { Odds } from '../../rules/odds';
import { diceOf, oddsOf } from '../../rules/pool';
import { stakesOf } from '../../rules/terms';
import { Term } from '../parts/term';
import { setting } from '../preferences';
import type { Planning } from './plan';

const OUTCOMES = ['blitz', 'skate', 'death'] as const;
const ROUNDING = 1e-12;

/** Never rounds a real chance to nothing, or to a certainty. */
function percent(odds: Odds, outcome: keyof Odds): string {
  const chance = odds[outcome];
  // The Skate takes the rounding, so that the three add up.
  const rest = 100 - Math.round(odds.blitz * 100) - Math.round(odds.death * 100);
  if (chance > ROUNDING && chance < 0.005) return t(/* A chance of less than one per cent. */ '<1%');
  if (chance >= 0.995 && chance < 1 - ROUNDING) return t(/* A chance of more than 99 per cent. */ '>99%');
  return t('{percent}%', { percent: outcome === 'skate' && chance > 0.02 ? rest : Math.round(chance * 100) });
}

function OddsBar({ odds }: { odds: Odds }): VNode {
  return (
    <section class="row dd-odds" aria-label={t('Odds')}>
      <div class="dd-odds-bar">
        {OUTCOMES.map((outcome) => (
          <i
            key={outcome}
            class={`dd-${outcome}`}
            style={{ flexGrow: odds[outcome] * 100 }}
            hidden={odds[outcome] < ROUNDING}
          />
        ))}
      </div>
      {OUTCOMES.map((outcome) => (
        <p key={outcome} class={`dd-${outcome}`}>
          <span class="figure">{percent(odds, outcome)}</span>{' '}
          <Term id={outcome}>{translate(RESULT_NAMES[outcome])}</Term>
        </p>
      ))}
    </section>
  );
}

export function OddsColumn({ table, plan }: Planning): VNode {
  const view = table.view.value;
  const stakes = stakesOf(view, plan);
  const dice = diceOf(view, plan);
  const hard = stakes.threats.some(({ difficulty }) => difficulty > stakes.baseDifficulty);
  const rule = hard
    ? t('A die beats one Danger whose number it reaches.')
    : t('Each {face} or more beats one Danger.', { face: stakes.baseDifficulty });
  return (
    <div class="panel stack scrolls dd-column dd-odds-column">
      <p class="eyebrow">
        {t('{dice, plural, one {# die} other {# dice}} against {dangers, plural, one {# Danger} other {# Dangers}}', {
          dice: dice.length,
          dangers: stakes.threats.length,
        })}
      </p>
      <div class="row dd-pool-dice" data-many={dice.length > 6}>
        {dice.map(({ sides, asset = 'free' }) => (
          <Die key={asset} sides={sides} waiting />
        ))}
      </div>
      {setting('odds').value && stakes.threats.length > 0 && <OddsBar odds={oddsOf(stakes, dice, plan.exploding)} />}
      <small class="muted dd-centred">
        {rule} {plan.kind === 'code-red' ? t('Beat them all, or die.') : t('Beat none, and you die.')}
      </small>
    </div>
  );
}
