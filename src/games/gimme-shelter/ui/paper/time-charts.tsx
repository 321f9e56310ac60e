import type { VNode } from 'preact';
import { joined, listed, type Message, msg, sentences } from '../../../../engine';
import { Columns, NAMES_WIDTH, ROW, RowName } from '../../../../parts/charts/axes';
import { Chart, Cross, FAINT, GREEN, INK, RED, WIDTH, YELLOW } from '../../../../parts/charts/chart';
import { Legend } from '../../../../parts/charts/legend';
import type { Figure } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { fateOf, survives } from '../../rules/ending';
import { compareMoments, whenOf } from '../../rules/moments';
import { find } from '../../rules/people';
import type { Person, View } from '../../rules/view';
import { type Point, SIREN_AT, type Stretch, safeDay, stretchesOf } from './chart-axis';

const RIGHT = WIDTH - 56;
const TOP = 38;

const STROKES = {
  well: { stroke: INK, 'stroke-width': 6 },
  unwell: { stroke: RED, 'stroke-width': 10, 'stroke-dasharray': '3 2' },
  outside: { stroke: INK, 'stroke-width': 1.5, 'stroke-dasharray': '2 4' },
};
type Standing = keyof typeof STROKES | 'dead' | undefined;

/** An exit or a death is drawn where the game ended up dating it, which a ruling may have changed. */
function lifeOf({ id, left, died }: Person, points: Point[], end: number): Stretch<Standing>[] {
  let health: Standing;
  const inside = stretchesOf(points, end, (view): Standing => {
    const now = find(view, id)?.health;
    if (now && now !== 'dead') health = now;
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
  Array.from({ length: days }, (_, day) => (days > 10 ? day + 1 : t('Day {day}', { day: day + 1 })));

function keysOf(showsSafety: boolean): [string, VNode][] {
  const line = (standing: keyof typeof STROKES): VNode => <path d="M-14 0H14" {...STROKES[standing]} />;
  const keys: [string, VNode][] = [
    [t(/* In a chart’s legend: in good health. */ 'well'), line('well')],
    [t('Unwell'), line('unwell')],
    [t(/* In a chart’s legend: out of the bunker. */ 'outside'), line('outside')],
    [t(/* In a chart’s legend. */ 'died inside'), <Cross />],
  ];
  if (showsSafety)
    keys.push([
      t(/* In a chart’s legend: when it became safe outside. */ 'safe from here'),
      <path d="M0 -8V8" stroke={GREEN} stroke-width="3" />,
    ]);
  return keys;
}

function stretchInWords({ value = 'well', day }: Stretch<Standing>): Message {
  return {
    well: msg('well from day {day}', { day }),
    unwell: msg('Unwell from day {day}', { day }),
    outside: msg('outside from day {day}', { day }),
    dead: msg('dead from day {day}', { day }),
  }[value];
}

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
            {survived ? t(/* One person’s fate. */ 'Lived') : t(/* One person’s fate. */ 'Died')}
          </text>
        </g>
      ))}
      <Legend x={NAMES_WIDTH} y={bottom + 14} keys={keysOf(safe <= days)} />
    </Chart>
  );
  const out = ending.characters.filter(({ left }) => left).length;
  const dead = ending.characters.filter(({ died }) => died).length;
  return {
    title: t(/* A chart with a line for each person’s life. */ 'Lifelines'),
    description: t(
      'Of {count, plural, one {# person} other {# people}}, {out, plural, other {# went out}} before the end and {dead, plural, other {# died}} inside.',
      { count: lives.length, out, dead },
    ),
    drawing,
    rows: [
      [t('Who'), t('What happened'), t('Fate')],
      ...lives.map(({ person, survived, stretches }) => [
        person.name,
        translate(joined(stretches.map(stretchInWords))),
        survived ? t(/* One person’s fate. */ 'Lived') : t(/* One person’s fate. */ 'Died'),
      ]),
    ],
  };
}

export function powerChart(points: Point[]): Figure {
  const { days, end, xOf } = axisOf(points);
  const reigns = stretchesOf(points, end, (view) => view.control.who);
  // By their last name, which a player who was removed has too.
  const names = new Map(points.flatMap(({ view }) => view.characters.map(({ id, name }) => [id, name])));
  const called = (id: string | undefined, vote = t('The vote')): string => names.get(id ?? '') ?? vote;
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
  const changes = msg(
    '{count, plural, =0 {The store never changed hands.} one {The store changed hands # time.} other {The store changed hands # times.}}',
    { count: Math.max(0, reigns.length - 1) },
  );
  const holders = listed(
    rulers.map((ruler) => called(ruler, t(/* In a list of who controlled the store. */ 'ruler::the vote'))),
  );
  return {
    title: t('Who held power'),
    description: translate(sentences(changes, msg('In control: {names}.', { names: holders }))),
    drawing,
    rows: [[t('From day'), t('In control')], ...reigns.map(({ day, value }) => [day, called(value)])],
  };
}
