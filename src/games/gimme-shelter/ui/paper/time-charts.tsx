import type { VNode } from 'preact';
import { counted, listedInEnglish } from '../../../../engine';
import { Columns, NAMES_WIDTH, ROW, RowName } from '../../../../parts/charts/axes';
import { Chart, Cross, FAINT, GREEN, INK, RED, WIDTH, YELLOW } from '../../../../parts/charts/chart';
import { Legend } from '../../../../parts/charts/legend';
import type { Figure } from '../../../../parts/kit';
import { fateOf, survives } from '../../rules/ending';
import { compareMoments, whenOf } from '../../rules/moments';
import { find } from '../../rules/people';
import type { Person, View } from '../../rules/view';
import { type Point, SIREN_AT, type Stretch, safeDay, stretchesOf } from './chart-axis';

const RIGHT = WIDTH - 56;
const TOP = 38;

const STROKES = {
  well: { stroke: INK, 'stroke-width': 6 },
  Unwell: { stroke: RED, 'stroke-width': 10, 'stroke-dasharray': '3 2' },
  outside: { stroke: INK, 'stroke-width': 1.5, 'stroke-dasharray': '2 4' },
};
type Standing = keyof typeof STROKES | 'dead' | undefined;

/** An exit or a death is drawn where the game ended up dating it, which a ruling may have changed. */
function lifeOf({ id, left, died }: Person, points: Point[], end: number): Stretch<Standing>[] {
  let health: Standing;
  const inside = stretchesOf(points, end, (view): Standing => {
    const now = find(view, id)?.health;
    if (now && now !== 'dead') health = now === 'well' ? 'well' : 'Unwell';
    return health;
  });
  const goings = [
    { value: 'outside', moment: left, read: (person?: Person) => person?.left },
    { value: 'dead', moment: died, read: (person?: Person) => person?.died },
  ] as const;
  return goings.reduce(
    (life, { value, moment, read }) => {
      if (!moment) return life;
      const seen = points.find(({ view }) => compareMoments(view, moment) === 0 && read(find(view, id)));
      const from = Math.min(end, seen?.x ?? moment.day - 1 + (whenOf(moment).night ? SIREN_AT : SIREN_AT / 2));
      const earlier = life
        .filter((stretch) => stretch.from <= from)
        .map((stretch) => ({ ...stretch, to: Math.min(stretch.to, from) }));
      return [...earlier, { from, to: end, value, day: moment.day }];
    },
    inside.filter(({ value }) => value),
  );
}

function axisOf(points: Point[]): { days: number; end: number; xOf(day: number): number } {
  const end = (points.at(-1)?.x ?? 0) + 0.05;
  const days = Math.ceil(end);
  return { days, end, xOf: (day) => Math.round(NAMES_WIDTH + ((RIGHT - NAMES_WIDTH) * day) / days) };
}

const dayLabels = (days: number): (string | number)[] =>
  Array.from({ length: days }, (_, day) => (days > 10 ? day + 1 : `Day ${day + 1}`));

const KEYS: [string, VNode][] = [
  ...Object.entries(STROKES).map(([name, stroke]): [string, VNode] => [name, <path d="M-14 0H14" {...stroke} />]),
  ['died inside', <Cross />],
];
const SAFE_KEY: [string, VNode] = ['safe from here', <path d="M0 -8V8" stroke={GREEN} stroke-width="3" />];

export function lifelines(points: Point[], ending: View): Figure {
  const { days, end, xOf } = axisOf(points);
  const lives = ending.characters.map((person) => ({
    person,
    survived: survives(fateOf(person, ending)),
    stretches: lifeOf(person, points, end),
  }));
  const bottom = TOP + lives.length * ROW;
  const safe = safeDay(ending) ?? Number.POSITIVE_INFINITY;
  const drawing = (
    <Chart height={bottom + 30}>
      <Columns labels={dayLabels(days)} xOf={xOf} bottom={bottom - 8} />
      {safe <= days && <path d={`M${xOf(safe - 1 + SIREN_AT)} 22V${bottom - 8}`} stroke={GREEN} stroke-width="3" />}
      {lives.map(({ person, survived, stretches }, row) => (
        <g key={person.id} transform={`translate(0 ${TOP + row * ROW})`}>
          <RowName name={person.name} />
          {stretches.map(({ from, to, value = 'well' }, at) =>
            value === 'dead' ? (
              <Cross key={at} x={xOf(from)} />
            ) : (
              <path key={at} d={`M${xOf(from)} 0H${xOf(to)}`} {...STROKES[value]} />
            ),
          )}
          <text x={RIGHT + 10} y="5" font-weight="700" fill={survived ? GREEN : RED}>
            {survived ? 'Lived' : 'Died'}
          </text>
        </g>
      ))}
      <Legend x={NAMES_WIDTH} y={bottom + 14} keys={safe <= days ? [...KEYS, SAFE_KEY] : KEYS} />
    </Chart>
  );
  const out = ending.characters.filter(({ left }) => left).length;
  const dead = ending.characters.filter(({ died }) => died).length;
  return {
    title: 'Lifelines',
    description: `Of ${counted(lives.length, 'person', 'people')}, ${out} went out before the end and ${dead} died inside.`,
    drawing,
    rows: [
      ['Who', 'What happened', 'Fate'],
      ...lives.map(({ person, survived, stretches }) => [
        person.name,
        stretches.map(({ value, day }) => `${value} from day ${day}`).join(', '),
        survived ? 'Lived' : 'Died',
      ]),
    ],
  };
}

export function powerChart(points: Point[]): Figure {
  const { days, end, xOf } = axisOf(points);
  const reigns = stretchesOf(points, end, (view) => view.control.who);
  // By their last name, which a player who was removed has too.
  const names = new Map(points.flatMap(({ view }) => view.characters.map(({ id, name }) => [id, name])));
  const called = (id: string | undefined, vote = 'The vote'): string => names.get(id ?? '') ?? vote;
  const rulers = [...new Set(reigns.map(({ value }) => value))];
  const bottom = TOP + rulers.length * ROW;
  const drawing = (
    <Chart height={bottom}>
      <Columns labels={dayLabels(days)} xOf={xOf} bottom={bottom - 8} />
      {rulers.map((ruler, row) => (
        <g key={row} transform={`translate(0 ${TOP + row * ROW})`}>
          <RowName name={called(ruler)} />
          <path d={`M${NAMES_WIDTH} 0H${RIGHT}`} stroke={FAINT} />
          {reigns
            .filter(({ value }) => value === ruler)
            .map(({ from, to }, at) => (
              <rect
                key={at}
                x={xOf(from)}
                y="-8"
                width={Math.max(3, xOf(to) - xOf(from))}
                height="16"
                fill={YELLOW}
                stroke={INK}
              />
            ))}
        </g>
      ))}
    </Chart>
  );
  const changes = reigns.length > 1 ? `changed hands ${counted(reigns.length - 1, 'time')}` : 'never changed hands';
  return {
    title: 'Who held power',
    description: `The store ${changes}. In control: ${listedInEnglish(rulers.map((ruler) => called(ruler, 'the vote')))}.`,
    drawing,
    rows: [['From day', 'In control'], ...reigns.map(({ day, value }) => [day, called(value)])],
  };
}
