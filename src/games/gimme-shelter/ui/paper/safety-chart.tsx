import { isLabelled } from '../../../../parts/charts/axes';
import { Chart, GREEN, RED, WIDTH } from '../../../../parts/charts/chart';
import type { Figure } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { namesOf } from '../../rules/people';
import type { View } from '../../rules/view';
import { countsTo } from '../pickers';
import { safeDay } from './chart-axis';

/** One box for each count of sirens heard, with the people who walked out at that count. */
export function safetyChart(ending: View): Figure {
  const safe = safeDay(ending) ?? 0;
  const leavers = ending.characters.filter(({ health }) => health !== 'dead');
  const heard = leavers.map(({ left }) => left?.daysPassed ?? ending.daysPassed);
  const boxes = countsTo(Math.max(safe, ending.daysPassed, ...heard)).map((sirens) => ({
    sirens,
    deadly: sirens < safe,
    who: leavers.filter((_, at) => heard[at] === sirens).map(({ id }) => id),
  }));
  const slot = WIDTH / boxes.length;
  const drawing = (
    <Chart height={118}>
      <text y="14" font-size="12">
        {t('Full days waited')}
      </text>
      {boxes.map(({ sirens, deadly, who }) => (
        <g key={sirens} transform={`translate(${slot * (sirens + 0.5)} 24)`} text-anchor="middle">
          <rect
            x={-slot * 0.47}
            width={slot * 0.94}
            height="58"
            rx="6"
            fill={deadly ? RED : 'none'}
            stroke={deadly ? RED : GREEN}
            stroke-width="2"
          />
          {isLabelled(sirens, boxes.length) && (
            <g fill={deadly ? '#fff' : GREEN} font-weight="700">
              <text y="28" font-size="22">
                {sirens}
              </text>
              <text y="47" font-size="12">
                {deadly ? t(/* What it was like outside. */ 'deadly') : t(/* What it was like outside. */ 'safe')}
              </text>
            </g>
          )}
          <text y="80" font-weight="700">
            {who.length
              ? t(/* People who went outside. */ '{count, plural, other {# out}}', { count: who.length })
              : ''}
          </text>
        </g>
      ))}
    </Chart>
  );
  const early = heard.filter((sirens) => sirens < safe).length;
  return {
    title: t('The day it became safe'),
    description: safe
      ? t(
          'It was safe from the siren that ended day {day}. Before that, {early, plural, =0 {nobody went out} one {# person went out} other {# people went out}}.',
          { day: safe, early },
        )
      : t('It was safe all along.'),
    drawing,
    rows: [
      [
        t('Full days waited'),
        t(/* Heads a column that says whether it was safe out there. */ 'conditions::Outside'),
        t('Who went out'),
      ],
      ...boxes.map(({ sirens, deadly, who }) => [
        sirens,
        deadly ? t(/* What it was like outside. */ 'Deadly') : t(/* What it was like outside. */ 'Safe'),
        who.length ? translate(namesOf(ending, who)) : t('Nobody'),
      ]),
    ],
  };
}
