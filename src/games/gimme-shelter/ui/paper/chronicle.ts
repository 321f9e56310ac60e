import { msg, sentences } from '../../../../engine';
import type { Chronicle } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { fateInWords, verdictOf } from '../../content/fates';
import { fateOf, survives, wasReal } from '../../rules/ending';
import type { ShelterEvent } from '../../rules/events';
import { idsOf, namesOf } from '../../rules/people';
import { inWords, isNothing, NOTHING } from '../../rules/supplies';
import { households, type View } from '../../rules/view';
import { sideBySide } from '../side-by-side';
import { pointsOf, type ShelterStory } from './chart-axis';
import { foodChart } from './food-chart';
import { safetyChart } from './safety-chart';
import { lifelines, powerChart } from './time-charts';

function castOf(view: View): Chronicle['cast'] {
  return households(view).flatMap(({ family, members }) =>
    members.map((person) => {
      const { name, traits, pocket = NOTHING } = person;
      const kin = idsOf(members.filter((other) => other !== person));
      const company = kin.length ? msg('With {relatives}', { relatives: namesOf(view, kin) }) : msg('A lone guest');
      const part = family ? [company, family.relationship] : [msg('The Prepper')];
      const carried =
        !isNothing(pocket) &&
        msg(/* What was in a person’s pocket at the end. */ 'Carried {supplies}.', { supplies: inWords(pocket) });
      return {
        name,
        role: sideBySide(...part, ...traits),
        fate: translate(sentences(fateInWords(person, view), carried)),
        survived: survives(fateOf(person, view)),
      };
    }),
  );
}

/** What its chapter's heading says already, looks in which nothing was done, and the running of the timer. */
function isFiller(event: ShelterEvent): boolean {
  if (event.type === 'looked') return event.moves.length === 0;
  if (event.type === 'day-length-set') return !event.ruled;
  if (event.type === 'clock-set' || event.type === 'day-extended') return true;
  return event.type === 'day-started' ? event.day > 1 : event.type === 'door-shut';
}

function headlineOf(ending: View, living: number, total: number): string {
  return wasReal(ending)
    ? t('It was real, and {living, plural, =0 {nobody lived} other {# of {total} lived}}', { living, total })
    : t('A false alarm, and {living, plural, =0 {nobody lived} other {# of {total} lived}}', { living, total });
}

export function chronicle(story: ShelterStory): Chronicle {
  const { ending } = story;
  const cast = castOf(ending);
  const points = pointsOf(story);
  const living = cast.filter(({ survived }) => survived).length;
  return {
    headline: headlineOf(ending, living, cast.length),
    summary: translate(verdictOf(ending)),
    cast,
    figures: [...foodChart(story), lifelines(points, ending), powerChart(points), safetyChart(ending)],
    omits: (event) => isFiller(event as ShelterEvent),
  };
}
