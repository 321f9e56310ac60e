/** Runs in the page, and judges the top dialog if there is one. */
export function findMisfits(mayScroll) {
  const CONTROLS = 'button, summary, textarea, input:not([type=file])';
  // Out of sight on purpose: words for screen readers, and what lies beyond the map's camera.
  const HIDDEN = 'dialog:not([open]), .visually-hidden, .scroll-cue, .dd-map-sheet, .print-preview > *, svg';
  const SLACK = 2;
  const LEAST_WINDOW = 44;

  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.getElementById('app');
  const found = new Set();
  const fault = (what, element, detail = '') =>
    found.add(
      `${what}: ${element.className || element.localName} "${element.textContent.slice(0, 30)}" ${detail}`.trim(),
    );
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const past = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const cues = [...layer.querySelectorAll('.scroll-cue')].map((cue) => cue.getBoundingClientRect());

  function checkTarget(target) {
    const least = target.matches('.button-main') && innerHeight > 560 ? 64 : 44;
    const { offsetWidth: width, offsetHeight: height } = target;
    if (width < 44 || height < least) fault('too small', target, `${width}×${height}`);
    if (target.matches('button') && target.scrollWidth > width + 1) fault('spills', target);
    const isDrawn = (part) => part.getBoundingClientRect().width > 1;
    if (target.matches('.button') && target.children.length && ![...target.children].some(isDrawn))
      fault('blank', target, target.ariaLabel);
  }

  /** Only a narrow box can break an ordinary word, so the wide ones are spared the measuring. */
  function checkWords(element) {
    const letters = document.createRange();
    for (const text of element.childNodes) {
      for (const { 0: word, index } of text.nodeValue?.matchAll(/\b[a-z]{2,10}\b/gi) ?? []) {
        letters.setStart(text, index);
        letters.setEnd(text, index + word.length);
        const [first, ...rest] = letters.getClientRects();
        if (rest.some(({ top }) => top > first.top + first.height / 2)) fault('breaks a word', element, word);
      }
    }
  }

  function checkScrollBox(box, style, inSight) {
    const below = box.scrollHeight - box.clientHeight - box.scrollTop;
    if (box.scrollWidth > box.clientWidth + 1) fault('too wide', box);
    if (box.scrollHeight <= box.clientHeight + 4) return;
    if (!mayScroll && box.matches('.screen')) fault('too tall', box);
    if (box.clientHeight < LEAST_WINDOW) fault('too short to scroll', box);
    if (below <= Math.max(4, Number.parseFloat(style.paddingBottom)) || inSight.bottom - inSight.top < 44) return;
    const marks = ({ top, left }) => Math.abs(top - inSight.bottom) < 4 && Math.abs(left - inSight.left) < 8;
    if (!cues.some(marks)) fault('scrolls with no sign', box);
  }

  /** `reach` is the area that scrolling can bring into sight, and `sight` the area that is in sight now. */
  function visit(element, reach, sight) {
    if (element.matches(HIDDEN)) return;
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.clipPath !== 'none') return;
    const box = element.getBoundingClientRect();
    if (style.position === 'fixed') [reach, sight] = [screen, screen];
    const isControl = element.matches(CONTROLS);
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (isControl && box.width) checkTarget(element);
    if (element.matches('.stop') && past(box, sight) > 0) fault('out of sight', element);
    // The box of inline words is as tall as their font allows, which is more than they fill.
    const slack = style.display === 'inline' ? box.height / 4 : SLACK;
    if ((isControl || hasWords) && box.width && past(box, reach) > slack) return fault('cut off', element);
    if (isControl && !element.matches('button')) return;
    if (hasWords && box.width < 8 * Number.parseFloat(style.fontSize)) checkWords(element);
    // An ellipsis says that there is more.
    if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') {
      if (element.clientHeight < Number.parseFloat(style.fontSize) * 0.8 && element.textContent)
        fault('squashed', element);
      return;
    }
    if (element.matches('details:not([open])')) return visit(element.firstElementChild, reach, sight);

    if (style.overflowY === 'auto') {
      if (past(box, reach) > 6) return fault('cut off', element);
      sight = overlap(sight, box);
      checkScrollBox(element, style, sight);
      const top = box.top - element.scrollTop;
      reach = { left: box.left, right: box.right, top, bottom: top + element.scrollHeight + SLACK };
    } else if (style.overflowY !== 'visible' || /strict|paint/.test(style.contain)) {
      [reach, sight] = [overlap(reach, box), overlap(sight, box)];
    } else if (style.display !== 'inline' && style.display !== 'contents') {
      for (const child of element.children) checkHeld(child, box);
    }
    for (const child of element.children) visit(child, reach, sight);
  }

  /** What hangs out of its box lies over the next one. */
  function checkHeld(child, outer) {
    const box = child.getBoundingClientRect();
    if (!box.height || past(box, outer) <= 8) return;
    const style = getComputedStyle(child);
    const placed = /absolute|fixed/.test(style.position) || style.display === 'inline' || /-/.test(style.margin);
    if (!placed) fault('hangs out', child.parentElement);
  }

  visit(layer, screen, screen);
  return [...found];
}
