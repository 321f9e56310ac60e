/** iPadOS lays its keyboard over the page. This shrinks the app to what is left, so no field or button is hidden. */
export function fitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;
  const adjust = (): void => {
    const covered = viewport.scale <= 1.01 && innerHeight - viewport.height > 80;
    style.setProperty('--visible-height', covered ? `${viewport.height}px` : null);
    style.setProperty('--visible-top', covered ? `${viewport.offsetTop}px` : null);
  };
  viewport.addEventListener('scroll', adjust);
  viewport.addEventListener('resize', () => {
    adjust();
    if (document.activeElement?.matches('input, textarea')) document.activeElement.scrollIntoView({ block: 'nearest' });
  });
}
