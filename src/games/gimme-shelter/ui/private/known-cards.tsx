import type { VNode } from 'preact';
import { isRed } from '../../../../engine';
import { PlayingCardFace, t, translate } from '../../../../ui';
import { PREPPER_BRIEFING } from '../../content/briefings';
import { fateInWords } from '../../content/fates';
import { fateOf, survives } from '../../rules/ending';
import { find, namesOf } from '../../rules/people';
import type { View } from '../../rules/view';

export function PreppersSecret({ view }: { view: View }): VNode {
  const { duration } = view.cards;
  const briefing = view.phase === 'briefing';
  return (
    <div class="row gs-prepper" data-briefing={briefing || view.options.tokens}>
      {duration && <PlayingCardFace card={duration} />}
      <div class="stack">
        <p>
          <b class="gs-lead">
            {duration
              ? t('Duration: {count, plural, one {# day} other {# days}}.', { count: view.worth[duration.rank] })
              : t('You may look at the real Duration card.')}
          </b>{' '}
          {t('If the disaster is real, it is safe once that many days have passed.')}
          {!briefing && ` ${t(/* How many days have passed. */ 'So far: {count}.', { count: view.daysPassed })}`}
        </p>
        <details open={briefing || view.options.tokens}>
          <summary>{t(/* The role that the Prepper plays. */ 'Your part')}</summary>
          {PREPPER_BRIEFING.map((line, place) => (
            <p key={place}>{translate(line)}</p>
          ))}
        </details>
      </div>
    </div>
  );
}

/** Both fates have the same layout and colour, so that a glimpse from across the room tells nothing. */
export function BeyondTheDoor({ view, who }: { view: View; who: readonly string[] }): VNode {
  const { disaster, duration } = view.cards;
  const leaver = find(view, who[0]);
  if (!disaster || !duration || !leaver) {
    return (
      <p class="stack gs-beyond gs-lead">
        {t('The two real cards lie outside the door. Look, and put them back face down.')}
      </p>
    );
  }
  const leavers = { count: who.length, names: namesOf(view, who) };
  const fate = fateOf(leaver, view);
  return (
    <div class="stack gs-beyond">
      <div class="gs-pair">
        <figure>
          <PlayingCardFace card={disaster} />
          <figcaption>
            {isRed(disaster) ? t('Disaster: red. It was real') : t('Disaster: black. False alarm')}
          </figcaption>
        </figure>
        <figure>
          <PlayingCardFace card={duration} />
          <figcaption>
            {t('Duration: {count, plural, one {# day} other {# days}}', { count: view.worth[duration.rank] })}
          </figcaption>
        </figure>
      </div>
      <p class="gs-lead">
        <b>
          {survives(fate)
            ? t('{count, plural, other {{names}: you live.}}', leavers)
            : t('{count, plural, other {{names}: you die.}}', leavers)}
        </b>
      </p>
      <p>{translate(fateInWords(leaver, view))}</p>
      <p class="muted">
        {t('Keep a straight face. You may make one wordless noise now, and leave others for later days.')}
      </p>
    </div>
  );
}
