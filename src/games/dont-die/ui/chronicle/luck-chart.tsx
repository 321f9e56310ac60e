import { msg, type StoryBeat, sentences } from '../../../../engine';
import { ROW, RowName } from '../../../../parts/charts/axes';
import { Chart, FAINT, GREEN, INK, MUTED, ORANGE, WIDTH } from '../../../../parts/charts/chart';
import type { Figure } from '../../../../parts/kit';
import { language, t, translate } from '../../../../ui';
import type { Event } from '../../rules/events';
import { characterOf } from '../../rules/lookup';
import { oddsOf } from '../../rules/pool';
import { resultOf } from '../../rules/verdict';
import type { View } from '../../rules/view';

const POINTS = { blitz: 2, skate: 1, death: 0, sacrifice: 0 };
/** The x coordinate from which the bars grow. */
const MIDDLE = 440;

interface Luck {
  name: string;
  rolls: number;
  got: number;
  expected: number;
}

/** Each first throw against its odds, before any Charge or Hero die could mend it. */
function luckOf(beats: StoryBeat<Event, View>[], ending: View): Luck[] {
  const luck = new Map(ending.players.map(({ id, name }) => [id, { name, rolls: 0, got: 0, expected: 0 }]));
  for (const { events, view } of beats) {
    const { challenge } = view;
    const player = challenge && luck.get(characterOf(view, challenge.who).player);
    if (!player || !events.some(({ type }) => type === 'dice-rolled')) continue;
    const odds = oddsOf(challenge, challenge.dice.filter((die) => !die.extra).slice(0, 20), challenge.exploding);
    player.rolls++;
    player.got += POINTS[resultOf(challenge)];
    player.expected += odds.blitz * POINTS.blitz + odds.skate * POINTS.skate;
  }
  return [...luck.values()].filter(({ rolls }) => rolls > 0);
}

const edgeOf = ({ got, expected }: Luck): number => Math.round((got - expected) * 10) / 10;
const tenths = (points: number): string =>
  points.toLocaleString(language.value.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const signed = (edge: number): string => `${edge > 0 ? '+' : edge < 0 ? '−' : ''}${tenths(Math.abs(edge))}`;

export function luckFigure(beats: StoryBeat<Event, View>[], ending: View): Figure | undefined {
  const players = luckOf(beats, ending).sort((a, b) => edgeOf(b) - edgeOf(a));
  const [first, last] = [players[0], players.at(-1)];
  if (!first || !last) return undefined;
  const scale = 200 / Math.max(1, edgeOf(first), -edgeOf(last));
  const height = players.length * ROW + 30;
  const verdict =
    edgeOf(first) > edgeOf(last) &&
    msg('The dice were kindest to {luckiest}, and hardest on {unluckiest}.', {
      luckiest: first.name,
      unluckiest: last.name,
    });
  return {
    title: t('Luck against the odds'),
    description: translate(
      sentences(
        msg('Each player’s first throws, at 2 points a Blitz and 1 a Skate, less what the odds promised.'),
        verdict,
      ),
    ),
    rows: [
      [
        t('Player'),
        t(/* A column’s heading: how many rolls. */ 'Rolls'),
        t('Points'),
        t(/* A column’s heading: the points that the odds promised. */ 'Expected'),
        t('Luck'),
      ],
      ...players.map((luck) => [luck.name, luck.rolls, luck.got, tenths(luck.expected), signed(edgeOf(luck))]),
    ],
    drawing: (
      <Chart height={height}>
        <g fill={MUTED}>
          <text x={MIDDLE - 10} y="14" text-anchor="end">
            {t('Worse than the odds')}
          </text>
          <text x={MIDDLE + 10} y="14">
            {t(/* Beside “Worse than the odds”. */ 'Better')}
          </text>
        </g>
        {players.map((luck, place) => {
          const edge = edgeOf(luck);
          const end = MIDDLE + edge * scale;
          return (
            <g key={place} transform={`translate(0 ${36 + place * ROW})`}>
              <path d={`M0 ${ROW / 2}H${WIDTH}`} stroke={FAINT} />
              <RowName name={luck.name} />
              <path d={`M${MIDDLE} -10H${end}v20H${MIDDLE}Z`} fill={edge > 0 ? GREEN : ORANGE} />
              <text x={end + (edge < 0 ? -6 : 6)} y="5" text-anchor={edge < 0 ? 'end' : 'start'}>
                {signed(edge)}
              </text>
            </g>
          );
        })}
        <path d={`M${MIDDLE} 2V${height - 8}`} stroke={INK} />
      </Chart>
    ),
  };
}
