import type { VNode } from 'preact';
import { Box, Lines } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, widthOf } from '../../../../ui';
import { ABOUT } from '../../about';
import { MOST, MOST_PLAYERS } from '../../rules/fields';
import { Themes } from '../parts/sheet';
import { Track, upTo } from './track';

/** Longer words are set smaller, to stay inside the ring. */
function ClockFace(): VNode {
  const spaces = [0, ...upTo(MOST.minutes)];
  const title = t('Disaster Clock');
  const notes = [t('Start at 12, or at 20 for a Long Clock.'), t('At 0 comes a Tension Point.')];
  return (
    <svg
      class="dd-mat-clock"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={t('A Clock of 20 minutes')}
      text-anchor="middle"
    >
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
      <text y="-4" class="sign" style={{ fontSize: `${Math.min(22, 280 / widthOf(title))}px` }}>
        {title}
      </text>
      {notes.map((note, line) => (
        <text key={note} y={12 + 9 * line} font-size={Math.min(6, 250 / Math.max(...notes.map(widthOf)))}>
          {note}
        </text>
      ))}
    </svg>
  );
}

/** Four pages to lay out two by two. */
export function TableMat(): VNode {
  return (
    <>
      <TitledPage game={ABOUT} title={t('The Clock')} note={t('mat, top left')}>
        <ClockFace />
        <Themes />
      </TitledPage>
      <TitledPage game={ABOUT} title={t('Tension')} note={t('mat, top right')}>
        <p>
          {t(
            'The fewest Core Dangers in a Challenge, and the devolutions for a Skate or a refusal. Above the number of players: doom.',
          )}
        </p>
        <Track values={upTo(MOST_PLAYERS)} class="dd-mat-track" />
      </TitledPage>
      <TitledPage game={ABOUT} title={t('Core Dangers')} note={t('mat, bottom left')}>
        <div class="print-grid">
          {upTo(16).map((number) => (
            <Box key={number} title="" hint={`${number}`} />
          ))}
        </div>
      </TitledPage>
      <TitledPage game={ABOUT} title={t('The way out')} note={t('mat, bottom right')}>
        <Box title={t('The goal')} hint={t('Escape, defeat or subvert the central disaster')}>
          <Lines least={3} />
        </Box>
        <div class="print-grid">
          <Box title={t('Situational Dangers')}>
            <Lines least={8} />
          </Box>
          <Box title={t('Survival Options')}>
            <Lines least={8} />
          </Box>
          <Box title={t('Hero Pool')} hint={t('A d6 for each player')} />
          <Box title={t('Casualties')}>
            <Lines least={8} />
          </Box>
        </div>
      </TitledPage>
    </>
  );
}
