import { counted, listed } from '../../../../engine/words';
import type { Figure, StoryBeat } from '../../../../table/kit';
import { RESULT_NAMES } from '../../content/terms';
import type { Event } from '../../rules/events';
import type { View } from '../../rules/game';
import { characterOf } from '../../rules/lookup';
import { Canvas, COLOURS, shortened } from './canvas';

interface Reading {
  who: string;
  outcome: string;
  clock: number;
  tension: number;
  deaths: string[];
  /** A Tension Point came before the next Challenge. */
  reset?: boolean;
}

/** The table after each Challenge. A death between Challenges counts with the one before it. */
function readingsOf(beats: StoryBeat<Event, View>[], ending: View): Reading[] {
  const readings: Reading[] = [{ who: '', outcome: '', clock: ending.ways.clockStart, tension: 1, deaths: [] }];
  let roller = '';
  for (const { events, view } of beats) {
    for (const made of events) {
      if ('stakes' in made) roller = characterOf(ending, made.stakes.who).name;
      if (made.type === 'challenge-settled' || made.type === 'challenge-refused') {
        const outcome = 'result' in made ? RESULT_NAMES[made.result] : 'Refused';
        readings.push({ who: roller, outcome, clock: view.clock, tension: view.tension, deaths: [] });
      }
      const last = readings.at(-1);
      if (last && made.type === 'clock-moved' && made.cause === 'reset') last.reset = true;
      if (made.type === 'died' && characterOf(ending, made.who).fate)
        last?.deaths.push(characterOf(ending, made.who).name);
    }
  }
  return readings;
}

export function clockFigure(beats: StoryBeat<Event, View>[], ending: View): Figure | undefined {
  const readings = readingsOf(beats, ending);
  const count = readings.length - 1;
  if (count === 0) return undefined;
  const { clockStart } = ending.ways;
  const most = readings.reduce((highest, { tension }) => Math.max(highest, tension), ending.players.length);
  const x = (place: number): number => Math.round(70 + (place / count) * 610);
  const clockY = (minutes: number): number => Math.round(190 - (minutes / clockStart) * 130);
  const tensionY = (tension: number): number => Math.round(290 - (tension / most) * 70);
  const every = Math.ceil(count / 15);
  const fatal = readings.flatMap((reading, place) => (reading.deaths.length ? [{ ...reading, place }] : []));
  const deaths = fatal.map(({ deaths: names, place }) => `${listed(names)} at Challenge ${place}`);
  const rule = (y: number, label: number) => (
    <g key={y}>
      <path d={`M70 ${y}H680`} stroke={COLOURS.rule} />
      <text x="62" y={y + 4} text-anchor="end" fill={COLOURS.muted}>
        {label}
      </text>
    </g>
  );
  const title = 'The Clock and Tension';
  return {
    title,
    description: `The Clock and Tension after each of ${counted(count, 'Challenge')}. ${deaths.length ? `A cross marks a death: ${deaths.join('; ')}.` : 'Nobody died in one.'}`,
    rows: [
      ['Challenge', 'Who', 'Outcome', 'Clock', 'Tension', 'Deaths'],
      ...readings
        .slice(1)
        .map(({ who, outcome, clock, tension, deaths: names }, place) => [
          place + 1,
          who,
          outcome,
          clock,
          tension,
          listed(names),
        ]),
    ],
    drawing: (
      <Canvas box={[0, 0, 700, 330]} label={title}>
        {[0, clockStart / 2, clockStart].map((minutes) => rule(clockY(minutes), minutes))}
        {[0, most].map((tension) => rule(tensionY(tension), tension))}
        <g font-weight="700" text-anchor="middle">
          <text transform="translate(22 125) rotate(-90)" fill={COLOURS.clock}>
            Clock
          </text>
          <text transform="translate(22 255) rotate(-90)">Tension</text>
          <text x="375" y="326" font-weight="400" fill={COLOURS.muted}>
            Challenge
          </text>
        </g>
        <path
          d={`M70 290${readings.map(({ tension }, place) => `V${tensionY(tension)}H${x(place)}`).join('')}V290Z`}
          fill={COLOURS.muted}
        />
        <polyline
          points={readings
            .flatMap(({ clock, reset }, place) =>
              [clock, ...(reset ? [0, clockStart] : [])].map((minutes) => `${x(place)},${clockY(minutes)}`),
            )
            .join(' ')}
          fill="none"
          stroke={COLOURS.clock}
          stroke-width="3"
          stroke-linejoin="round"
        />
        {readings.map((_, place) =>
          place > 0 && place % every === 0 ? (
            <text key={place} x={x(place)} y="307" text-anchor="middle" fill={COLOURS.muted}>
              {place}
            </text>
          ) : null,
        )}
        {fatal.map(({ place, clock, deaths: names }, order) => {
          const y = 14 + (order % 3) * 15;
          return (
            <g key={place}>
              <path d={`M${x(place)} ${y + 4}V${clockY(clock)}`} stroke={COLOURS.muted} stroke-dasharray="2 3" />
              <path
                d={`M${x(place) - 6} ${clockY(clock) - 6}l12 12m0 -12l-12 12`}
                stroke={COLOURS.ink}
                stroke-width="3"
              />
              <text x={x(place)} y={y} text-anchor={place > count * 0.85 ? 'end' : 'middle'} font-weight="700">
                {shortened(listed(names), 18)}
              </text>
            </g>
          );
        })}
      </Canvas>
    ),
  };
}
