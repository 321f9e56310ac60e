/** A box that scrolls, and has more below what it shows. */
export interface Overflow {
  box: HTMLElement;
  /** The lowest edge of it that is in sight, in the viewport's pixels. */
  place: { left: string; top: string; width: string };
  /** Its `data-more` attribute. */
  words: string | undefined;
}

/** Less than this is a rounding error, or the tail of a letter. */
const SLACK_PX = 4;
/** A box that shows less than this of itself has no room for a sign. */
const LEAST_SHOWN_PX = 32;
/** Long enough for a tap's result to be painted first, and too short to notice. */
const AFTER_CHANGE_MS = 150;
/** Only these are ever made to scroll. Measuring every element would cost a tenth of a tap. */
const BOXES = 'main, section, article, div, ul, ol, textarea';
const EVENTS = ['scroll', 'resize', 'animationend'];

const scrolls = (box: Element): boolean =>
  box.scrollHeight - box.clientHeight > SLACK_PX && getComputedStyle(box).overflowY === 'auto';

function overflowsIn(layer: Element): Overflow[] {
  const boxes = [...layer.querySelectorAll<HTMLElement>(BOXES)].filter(scrolls);
  return boxes.flatMap((box) => {
    const left = box.scrollHeight - box.clientHeight - box.scrollTop;
    if (left <= Math.max(SLACK_PX, Number.parseFloat(getComputedStyle(box).paddingBottom))) return [];
    const frames = boxes.filter((outer) => outer.contains(box)).map((outer) => outer.getBoundingClientRect());
    const bottom = Math.min(...frames.map((frame) => frame.bottom));
    if (bottom - Math.max(...frames.map((frame) => frame.top)) < LEAST_SHOWN_PX) return [];
    const { x, width } = box.getBoundingClientRect();
    return { box, place: { left: `${x}px`, top: `${bottom}px`, width: `${width}px` }, words: box.dataset.more };
  });
}

const same = (a: Overflow, b: Overflow | undefined): boolean =>
  a.box === b?.box && a.words === b.words && JSON.stringify(a.place) === JSON.stringify(b.place);

/** The attributes that change a size, or an arrow's words, with no change of content. */
const attributeFilter = ['class', 'open', 'aria-pressed', 'data-text', 'data-more'];

/** A timer's digits change each second, and never its size. */
const mayResize = ({ target }: MutationRecord): boolean => !target.parentElement?.closest('[role=timer]');

/** Reports the boxes in `layer` that have more below, whenever that changes. Returns a function that stops it. */
export function watchOverflow(layer: Element, report: (overflows: Overflow[]) => void): () => void {
  let known: Overflow[] = [];
  let frame: number | undefined;
  let timeout: number | undefined;
  const measure = (): void => {
    frame = undefined;
    const found = overflowsIn(layer);
    if (found.length === known.length && found.every((overflow, index) => same(overflow, known[index]))) return;
    known = found;
    report(found);
  };
  const measureSoon = (): void => {
    frame ??= requestAnimationFrame(measure);
  };

  const measureLater = (): void => {
    timeout ??= window.setTimeout(() => {
      timeout = undefined;
      measure();
    }, AFTER_CHANGE_MS);
  };

  const changes = new MutationObserver((records) => records.some(mayResize) && measureLater());
  changes.observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributeFilter });
  const listening = new AbortController();
  for (const event of EVENTS) addEventListener(event, measureSoon, { capture: true, signal: listening.signal });
  void document.fonts?.ready.then(() => listening.signal.aborted || measureLater());
  measureLater();
  return () => {
    changes.disconnect();
    listening.abort();
    clearTimeout(timeout);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
