import type { VNode } from 'preact';
import { t } from './translate';

export type DieSides = 4 | 6 | 8 | 10;

const OUTLINES: Record<DieSides, { points: string; middle: number }> = {
  4: { points: '50,7 96,89 4,89', middle: 64 },
  6: { points: '11,11 89,11 89,89 11,89', middle: 51 },
  8: { points: '50,3 95,50 50,97 5,50', middle: 51 },
  10: { points: '50,4 96,40 85,69 50,96 15,69 4,40', middle: 51 },
};

interface DieProps {
  sides: DieSides;
  /** The face that it shows. Without one it shows its size. */
  face?: number;
  /** Writes its size as "d6", where a bare 6 could pass for a roll. */
  waiting?: boolean;
  tone?: 'plain' | 'score' | 'miss';
  /** Lands with a brief tumble when it is first drawn. */
  tumble?: boolean;
}

/** A die in its true outline. Its size is the CSS variable `--die`. */
export function Die({ sides, face, waiting, tone = 'plain', tumble }: DieProps): VNode {
  const { points, middle } = OUTLINES[sides];
  const size = t(/* A die by its number of sides: d6. */ 'd{sides}', { sides });
  const shown = `${face ?? (waiting ? size : sides)}`;
  return (
    <svg
      class={`die die-${tone} ${tumble ? 'die-tumble' : ''}`}
      viewBox="0 0 100 100"
      role="img"
      aria-label={face === undefined ? size : t('d{sides} showing {face}', { sides, face })}
    >
      <polygon points={points} />
      <text x="50" y={middle} font-size={(sides === 4 ? 48 : 54) - 8 * shown.length}>
        {shown}
      </text>
    </svg>
  );
}
