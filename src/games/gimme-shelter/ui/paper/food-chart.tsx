import { msg, sentences } from '../../../../engine';
import { isLabelled } from '../../../../parts/charts/axes';
import { Chart, INK, RED, WIDTH, YELLOW } from '../../../../parts/charts/chart';
import { Legend, Swatch } from '../../../../parts/charts/legend';
import type { Figure } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { foodNeeded } from '../../rules/rations';
import type { ShelterStory } from './chart-axis';

const BASE = 214;
const TALLEST = 160;

interface Supper {
  day: number;
  /** What the store held. With real tokens the app cannot know that, so it is how many ate. */
  food: number;
  mouths: number;
  needed: number;
  unfed: number;
}

function suppersOf({ beats }: ShelterStory): Supper[] {
  return beats.flatMap(({ events }, at) => {
    const rationed = events.find((event) => event.type === 'rationed');
    const before = beats[at - 1]?.view;
    if (!rationed || !before) return [];
    const needed = foodNeeded(before);
    const unfed = rationed.meals.filter(({ harm }) => harm === 'hunger').length;
    const mouths = rationed.meals.length;
    return { day: before.day, food: before.store.food ?? mouths - unfed, mouths, needed, unfed };
  });
}

interface ChartWords {
  title: string;
  /** What the yellow bars count. */
  bars: string;
  description: string;
}

function wordsOfStore(suppers: Supper[], first: Supper): ChartWords {
  const short = suppers.find(({ food, needed }) => food < needed);
  const opening = msg(
    'At the first rationing the store held {food} food for {mouths, plural, one {# mouth} other {# mouths}}.',
    { food: first.food, mouths: first.mouths },
  );
  const shortage = short
    ? msg(/* “It” is the store. */ 'It first fell short on day {day}.', { day: short.day })
    : msg(/* “It” is the store. */ 'It never fell short.');
  return {
    title: t('Food against mouths'),
    bars: t('Food in the store'),
    description: translate(sentences(opening, shortage)),
  };
}

function wordsOfTokens(suppers: Supper[]): ChartWords {
  const hungry = suppers.find(({ unfed }) => unfed > 0);
  return {
    title: t('Who ate'),
    bars: t(/* People who ate. */ 'Fed'),
    description: hungry
      ? t('Someone first went hungry on day {day}.', { day: hungry.day })
      : t('Nobody ever went hungry.'),
  };
}

export function foodChart(story: ShelterStory): Figure[] {
  const suppers = suppersOf(story);
  const [first] = suppers;
  if (!first) return [];
  const { title, bars, description } = story.ending.options.tokens
    ? wordsOfTokens(suppers)
    : wordsOfStore(suppers, first);
  const scale = TALLEST / suppers.reduce((most, { food, mouths }) => Math.max(most, food, mouths), 1);
  const slot = WIDTH / suppers.length;
  const bar = Math.min(44, slot * 0.38);
  const drawing = (
    <Chart height={256}>
      <Legend
        x={1}
        y={11}
        keys={[
          [bars, <Swatch colour={YELLOW} />],
          [t(/* People to feed. */ 'Mouths'), <Swatch colour={INK} />],
        ]}
      />
      {suppers.map(({ day, food, mouths, unfed }, at) => (
        <g key={at} transform={`translate(${slot * (at + 0.5)} ${BASE})`} text-anchor="middle">
          <rect x={-bar} y={-food * scale} width={bar} height={food * scale} fill={YELLOW} stroke={INK} />
          <rect y={-mouths * scale} width={bar} height={mouths * scale} />
          {isLabelled(at, suppers.length) && (
            <g font-size="12">
              <text x={-bar / 2} y={-food * scale - 5} font-weight="700">
                {food}
              </text>
              <text x={bar / 2} y={-mouths * scale - 5}>
                {mouths}
              </text>
              <text y="18">{suppers.length > 12 ? day : t('Day {day}', { day })}</text>
              <text y="34" fill={RED} font-weight="700">
                {unfed ? t(/* People who went hungry. */ '{count, plural, other {# unfed}}', { count: unfed }) : ''}
              </text>
            </g>
          )}
        </g>
      ))}
      <path d={`M0 ${BASE}H${WIDTH}`} stroke={INK} />
    </Chart>
  );
  return [
    {
      title,
      description,
      drawing,
      rows: [
        [
          t(/* Heads a column of day numbers. */ 'Day'),
          bars,
          t(/* People to feed. */ 'Mouths'),
          t(/* Heads a column: how many went hungry. */ 'Unfed'),
        ],
        ...suppers.map(({ day, food, mouths, unfed }) => [day, food, mouths, unfed]),
      ],
    },
  ];
}
