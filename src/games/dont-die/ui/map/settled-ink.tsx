import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../../../engine/words';
import type { Stroke } from '../../rules/map';
import type { Lens } from './camera';
import { paintPaper, paintStroke, wiped } from './ink';

const REST_MS = 120;

/**
 * The strokes in the log, kept on a canvas. A new stroke is painted on top, and a moving camera
 * only shifts the picture until it rests, so neither costs more on a full map than on an empty one.
 */
export function SettledInk({ strokes, lens }: { strokes: readonly Stroke[]; lens: Lens }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const painted = useRef<{ strokes: readonly Stroke[]; lens: Lens } | undefined>(undefined);

  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const repaint = (): void => {
      const context = wiped(canvas, lens);
      if (!context) return;
      paintPaper(context, lens);
      for (const stroke of strokes) paintStroke(context, stroke);
      canvas.style.transform = '';
      painted.current = { strokes, lens };
    };
    const was = painted.current;
    const onlyAdded = was?.strokes.every((stroke, place) => stroke === strokes[place]);
    const context = canvas.getContext('2d');
    if (!was || !onlyAdded || !context || was.lens.width !== lens.width || was.lens.height !== lens.height) {
      repaint();
      return undefined;
    }
    for (const stroke of strokes.slice(was.strokes.length)) paintStroke(context, stroke);
    was.strokes = strokes;
    if (was.lens === lens) return undefined;
    const ratio = lens.scale / was.lens.scale;
    const shift = `${lens.left - was.lens.left * ratio}px, ${lens.top - was.lens.top * ratio}px`;
    canvas.style.transform = `translate(${shift}) scale(${ratio})`;
    const timer = setTimeout(repaint, REST_MS);
    return () => clearTimeout(timer);
  }, [strokes, lens]);

  return <canvas ref={element} role="img" aria-label={`The map: ${counted(strokes.length, 'stroke')}`} />;
}
