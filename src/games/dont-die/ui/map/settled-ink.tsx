import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../ui';
import type { Stroke } from '../../rules/map';
import type { Viewport } from './camera';
import { clearCanvas, paintPaper, paintStroke } from './ink';

const REST_MS = 120;

/**
 * The strokes in the log, kept on a canvas. A new stroke is painted on top, and a moving camera
 * only shifts the picture until it rests, so neither costs more on a full map than on an empty one.
 */
export function SettledInk({ strokes, viewport }: { strokes: readonly Stroke[]; viewport: Viewport }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const painted = useRef<{ strokes: readonly Stroke[]; viewport: Viewport } | undefined>(undefined);

  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const repaint = (): void => {
      const context = clearCanvas(canvas, viewport);
      if (!context) return;
      paintPaper(context, viewport);
      for (const stroke of strokes) paintStroke(context, stroke);
      canvas.style.transform = '';
      painted.current = { strokes, viewport };
    };
    const was = painted.current;
    const onlyAdded = was?.strokes.every((stroke, place) => stroke === strokes[place]);
    const context = canvas.getContext('2d');
    if (
      !was ||
      !onlyAdded ||
      !context ||
      was.viewport.width !== viewport.width ||
      was.viewport.height !== viewport.height
    ) {
      repaint();
      return undefined;
    }
    for (const stroke of strokes.slice(was.strokes.length)) paintStroke(context, stroke);
    was.strokes = strokes;
    if (was.viewport === viewport) return undefined;
    const ratio = viewport.scale / was.viewport.scale;
    const shift = `${viewport.left - was.viewport.left * ratio}px, ${viewport.top - was.viewport.top * ratio}px`;
    canvas.style.transform = `translate(${shift}) scale(${ratio})`;
    const timer = setTimeout(repaint, REST_MS);
    return () => clearTimeout(timer);
  }, [strokes, viewport]);

  return (
    <canvas
      ref={element}
      role="img"
      aria-label={t('The map: {count, plural, one {# stroke} other {# strokes}}', { count: strokes.length })}
    />
  );
}
