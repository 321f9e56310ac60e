import type { VNode } from 'preact';
import { MOST, MOST_PLAYERS } from '../../rules/fields';
import { Moods } from '../parts/sheet';
import { Box, Lines, Page, Track, upTo } from './paper';

function ClockFace(): VNode {
  const spaces = [0, ...upTo(MOST.minutes)];
  return (
    <svg viewBox="-100 -100 200 200" role="img" aria-label="A Clock of 20 minutes" text-anchor="middle">
      {spaces.map((minute) => {
        const angle = (2 * Math.PI * minute) / spaces.length;
        return (
          <g key={minute} transform={`translate(${-86 * Math.sin(angle)} ${-86 * Math.cos(angle)})`}>
            <circle r="11.5" fill="none" stroke="#000" stroke-width={minute === 0 || minute === 12 ? 2.2 : 0.6} />
            <text y="5" class="figure" font-size="14">
              {minute}
            </text>
          </g>
        );
      })}
      <text y="-4" class="sign" style={{ fontSize: '22px' }}>
        Disaster Clock
      </text>
      <text y="12" font-size="6">
        Start at 12, or at 20 for a Long Clock.
      </text>
      <text y="21" font-size="6">
        At 0 comes a Tension Point.
      </text>
    </svg>
  );
}

/** Four pages to lay out two by two. */
export function TableMat(): VNode {
  return (
    <>
      <Page title="The Clock" note="mat, top left">
        <ClockFace />
        <Moods />
      </Page>
      <Page title="Tension" note="mat, top right">
        <p>
          The fewest Core Dangers in a Challenge, and the devolutions for a Skate or a refusal. Above the number of
          players: doom.
        </p>
        <Track values={upTo(MOST_PLAYERS)} class="dd-mat-track" />
      </Page>
      <Page title="Core Dangers" note="mat, bottom left">
        <div class="dd-page-grid">
          {upTo(16).map((number) => (
            <Box key={number} title="" hint={`${number}`} />
          ))}
        </div>
      </Page>
      <Page title="The way out" note="mat, bottom right">
        <Box title="The goal" hint="Escape, defeat or subvert the central disaster">
          <Lines least={3} />
        </Box>
        <div class="dd-page-grid">
          <Box title="Situational Dangers">
            <Lines least={9} />
          </Box>
          <Box title="Survival Options">
            <Lines least={9} />
          </Box>
          <Box title="Hero Pool" hint="A d6 for each player" />
          <Box title="Casualties">
            <Lines least={8} />
          </Box>
        </div>
      </Page>
    </>
  );
}
