import { Check, CircleHelp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Die, t, translate } from '../../../../ui';
import { ENDING_NAMES, RESULT_NAMES } from '../../content/terms';
import { needOf } from '../../rules/challenge';
import { BASE_DIFFICULTY } from '../../rules/dangers';
import { endingWords, winOf } from '../../rules/endings';
import { challengeOf, nameOf, threatName } from '../../rules/lookup';
import type { Ending as EndingId } from '../../rules/state';
import { fateOfThreat, verdictOf } from '../../rules/verdict';
import type { View } from '../../rules/view';
import { Difficulty } from '../parts/danger';
import { heroLine, needLine } from '../parts/roll-words';
import { tumbles } from '../preferences';

const MARKS = {
  beaten: { Icon: Check, tone: 'good', words: msg('Beaten') },
  unbeaten: { Icon: X, tone: 'harm', words: msg('Not beaten') },
  open: {
    Icon: CircleHelp,
    tone: 'accent',
    words: msg(/* Which of the Dangers are beaten. */ 'The roller picks which.'),
  },
};

/** After a Skate the roller may swap which Dangers are beaten, on the tablet alone, so this marks only what is sure. */
export function Roll({ view }: { view: View }): VNode {
  const challenge = challengeOf(view);
  const { who, threats, dice, hero, baseDifficulty, obstacle } = challenge;
  const { result, beaters, unbeaten } = verdictOf(view, challenge);
  const need = needOf(view, challenge);
  const beaten = threats.length - unbeaten.length;
  const marked = threats.map((threat) => ({ ...threat, ...MARKS[fateOfThreat(view, challenge, threat.id)] }));
  return (
    <div class="panel dd-room-roll" data-crowded={threats.length > 5 || dice.length > 9}>
      <div class="dd-room-result">
        <h3 class={`sign dd-${result}`}>{translate(RESULT_NAMES[result])}</h3>
        <p class="dd-clamped">
          <b>
            {t('{name} beats {beaten} of {count, plural, one {# Danger} other {# Dangers}}.', {
              name: nameOf(view, who),
              beaten,
              count: threats.length,
            })}
          </b>{' '}
          {marked.some(({ words }) => words === MARKS.open.words) && (
            <b class="accent">{translate(MARKS.open.words)} </b>
          )}
          {need && <span class="muted">{translate(needLine(need, obstacle))}</span>}
        </p>
      </div>
      <p class="row dd-centred" style={{ '--dice': dice.length }}>
        {dice.map(({ sides, face, asset }, place) => (
          <Die
            key={place}
            sides={sides}
            face={face}
            tone={beaters.includes(place) || (result === 'blitz' && face >= baseDifficulty) ? 'score' : 'miss'}
            tumble={tumbles(asset)}
          />
        ))}
      </p>
      {hero && <p class="accent">{translate(heroLine(view, hero))}</p>}
      <ul class="row dd-centred" aria-label={t('Dangers')}>
        {marked.map(({ id, difficulty, Icon, tone, words }) => (
          <li key={id}>
            <Icon class={tone} role="img" aria-hidden="false" aria-label={translate(words)} />{' '}
            <bdi>{translate(threatName(view, id))}</bdi>{' '}
            {difficulty > BASE_DIFFICULTY && <Difficulty face={difficulty} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Ending({ view, ending }: { view: View; ending: EndingId }): VNode {
  const win = winOf(view);
  return (
    <div class="panel dd-room-ending">
      <h3 class={`sign ${win ? 'good' : ending === 'stopped' ? '' : 'harm'}`}>{translate(ENDING_NAMES[ending])}</h3>
      {win && <p class="sign accent">{translate(win.name)}</p>}
      <p>{translate(win?.words ?? endingWords(view, ending))}</p>
    </div>
  );
}
