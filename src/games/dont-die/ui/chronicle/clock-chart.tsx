import { listed, type Message, msg, type StoryBeat, sentences } from '../../../../engine';
import { isLabelled, Level } from '../../../../parts/charts/axes';
import { Chart, Cross, INK, MUTED, ORANGE } from '../../../../parts/charts/chart';
import { shortened } from '../../../../parts/charts/labels';
import type { Figure } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { RESULT_NAMES } from '../../content/terms';
import type { Event } from '../../rules/events';
import { casualties, characterOf } from '../../rules/lookup';
import type { View } from '../../rules/view';

interface Reading {
  who: string;
  outcome: string;
  clock: number;
  tension: number;
  /** A Tension Point came before the next Challenge. */
  reset?: boolean;
}

interface Deaths extends Pick<Reading, 'clock' | 'tension'> {
  /** The number of the Challenge. A death by ruling lies halfway to the next. */
  place: number;
  names: string[];
}

/** The table after each Challenge, and the deaths that still stand at the end, each where it happened. */
function historyOf(beats: StoryBeat<Event, View>[], ending: View): { readings: Reading[]; fatal: Deaths[] } {
  const readings: Reading[] = [{ who: '', outcome: '', clock: ending.ruleSet.clockStart, tension: 1 }];
  const latest = new Map<string, Omit<Deaths, 'names'>>();
  let roller = '';
  for (const { events, view } of beats) {
    const { clock, tension } = view;
    for (const made of events) {
      if ('stakes' in made) roller = characterOf(ending, made.stakes.who).name;
      if (made.type === 'challenge-settled' || made.type === 'challenge-refused') {
        const outcome =
          'result' in made ? translate(RESULT_NAMES[made.result]) : t(/* The outcome of a Challenge. */ 'Refused');
        readings.push({ who: roller, outcome, clock, tension });
      }
      const last = readings.at(-1);
      if (last && made.type === 'clock-moved' && made.cause === 'reset') last.reset = true;
      if (made.type !== 'died') continue;
      const place = readings.length - 1;
      if (made.cause === 'ruling') latest.set(made.who, { place: place + 0.5, clock, tension });
      else if (!made.byRuling) latest.set(made.who, { place, clock, tension });
    }
  }
  const byPlace = new Map<number, Deaths>();
  for (const { id, name } of casualties(ending)) {
    const death = latest.get(id);
    if (death) byPlace.set(death.place, { ...death, names: [...(byPlace.get(death.place)?.names ?? []), name] });
  }
  return { readings, fatal: [...byPlace.values()].sort((a, b) => a.place - b.place) };
}

function deathWords({ place, names }: Deaths): Message {
  const values = { names: listed(names), number: Math.floor(place) };
  if (Number.isInteger(place)) return msg(/* Who died, and when. */ '{names} at Challenge {number}', values);
  return place < 1
    ? msg(/* Who died, and when. */ '{names} by a table ruling, before Challenge 1', values)
    : msg(/* Who died, and when. */ '{names} by a table ruling, after Challenge {number}', values);
}

function crossesWords(fatal: Deaths[]): Message {
  if (fatal.length === 0) return msg(/* Follows a sentence about the Challenges. */ 'Nobody died in one.');
  const deaths = fatal
    .map(deathWords)
    .reduce((earlier, next) =>
      msg(/* Joins the items of a list that have commas in them. */ '{earlier}; {next}', { earlier, next }),
    );
  return msg('A cross marks a death: {deaths}.', { deaths });
}

export function clockFigure(beats: StoryBeat<Event, View>[], ending: View): Figure | undefined {
  const { readings, fatal } = historyOf(beats, ending);
  const count = readings.length - 1;
  if (count === 0) return undefined;
  const { clockStart } = ending.ruleSet;
  const most = readings.reduce((highest, { tension }) => Math.max(highest, tension), ending.players.length);
  const x = (place: number): number => Math.round(70 + (place / Math.max(count, fatal.at(-1)?.place ?? 0)) * 610);
  const clockY = (minutes: number): number => Math.round(190 - (minutes / clockStart) * 130);
  const tensionY = (tension: number): number => Math.round(290 - (tension / most) * 70);
  const diedAt = (place: number): Deaths | undefined => fatal.find((death) => death.place === place);
  return {
    title: t('The Clock and Tension'),
    description: translate(
      sentences(
        msg('The Clock and Tension after each of {count, plural, one {# Challenge} other {# Challenges}}.', { count }),
        crossesWords(fatal),
      ),
    ),
    rows: [
      [t('Challenge'), t('Who'), t('Outcome'), t('Clock'), t('Tension'), t('Deaths')],
      ...readings.flatMap(({ who, outcome, clock, tension }, place) => {
        const ruled = diedAt(place + 0.5);
        return [
          ...(place ? [[place, who, outcome, clock, tension, translate(listed(diedAt(place)?.names ?? []))]] : []),
          ...(ruled ? [['', '', t('Table ruling'), ruled.clock, ruled.tension, translate(listed(ruled.names))]] : []),
        ];
      }),
    ],
    drawing: (
      <Chart height={330}>
        {[0, clockStart / 2, clockStart].map((minutes) => (
          <Level key={minutes} value={minutes} y={clockY(minutes)} from={70} to={680} />
        ))}
        {[0, most].map((tension) => (
          <Level key={tension} value={tension} y={tensionY(tension)} from={70} to={680} />
        ))}
        <g font-weight="700" text-anchor="middle">
          <text transform="translate(22 125) rotate(-90)" fill={ORANGE}>
            {t('Clock')}
          </text>
          <text transform="translate(22 255) rotate(-90)">{t('Tension')}</text>
          <text x="375" y="326" font-weight="400" fill={MUTED}>
            {t('Challenge')}
          </text>
        </g>
        <path
          d={`M70 290${readings.map(({ tension }, place) => `V${tensionY(tension)}H${x(place)}`).join('')}V290Z`}
          fill={MUTED}
        />
        <polyline
          points={readings
            .flatMap(({ clock, reset }, place) =>
              [clock, ...(reset ? [0, clockStart] : [])].map((minutes) => `${x(place)},${clockY(minutes)}`),
            )
            .join(' ')}
          fill="none"
          stroke={ORANGE}
          stroke-width="3"
          stroke-linejoin="round"
        />
        {readings.map((_, place) =>
          place > 0 && isLabelled(place, count) ? (
            <text key={place} x={x(place)} y="307" text-anchor="middle" fill={MUTED}>
              {place}
            </text>
          ) : null,
        )}
        {fatal.map(({ place, clock, names }, order) => {
          const y = 14 + (order % 3) * 15;
          return (
            <g key={place}>
              <path d={`M${x(place)} ${y + 4}V${clockY(clock)}`} stroke={MUTED} stroke-dasharray="2 3" />
              <Cross x={x(place)} y={clockY(clock)} colour={INK} />
              <text x={x(place)} y={y} text-anchor={place > count * 0.85 ? 'end' : 'middle'} font-weight="700">
                {shortened(translate(listed(names)), 18)}
              </text>
            </g>
          );
        })}
      </Chart>
    ),
  };
}
