import { msg, sentences } from '../../../../engine';
import { t, translate } from '../../../../ui';
import { living } from '../../rules/lookup';
import type { State, SurvivalOption } from '../../rules/state';
import { standingOf } from '../../rules/survival';

const OUT_OF_REACH = {
  lost: msg('Out of reach: lost in the final Challenge.'),
  blocked: msg('Out of reach: too many Obstacles are blocked.'),
  'too-few-alive': msg('Out of reach: it would cost every life left.'),
};

export function standingWords(state: State, option: SurvivalOption): string {
  const { toClear, lives, outOfReach } = standingOf(state, option);
  if (outOfReach) return translate(OUT_OF_REACH[outOfReach]);
  const cost = msg('Now it would cost {lives, plural, =0 {no lives} one {# life} other {# lives}}.', { lives });
  if (toClear)
    return translate(
      sentences(
        msg(/* Counts Obstacles. */ 'Clear {count, plural, other {# more}} to try it.', { count: toClear }),
        cost,
      ),
    );
  return lives < living(state).length
    ? translate(sentences(msg('Within reach.'), cost))
    : t('Now it would cost {lives, plural, =0 {no lives} one {# life} other {# lives}}: too many. Clear more.', {
        lives,
      });
}

/** The nearest first. */
export function inReachOrder(state: State): SurvivalOption[] {
  const distance = (option: SurvivalOption): number => {
    const { toClear, lives, outOfReach } = standingOf(state, option);
    return outOfReach ? 1e6 : toClear * 100 + lives;
  };
  return state.survival.toSorted((a, b) => distance(a) - distance(b));
}
