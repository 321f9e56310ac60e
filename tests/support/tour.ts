import {
  accessibilityFaults,
  button,
  expect,
  LANDSCAPE,
  misfits,
  PORTRAIT,
  prefer,
  SMALLEST,
  test,
  withPseudoLanguages,
} from './browser';

import { hasLatinLetters, LONG, speak, untranslated } from './pseudo-language';

const { SHOTS, ONLY_IN, LARGER_TEXT } = process.env;
const OTHER_SIZES = [
  { width: 320, height: 568 },
  { width: 590, height: 410 },
  { width: 1024, height: 690 },
  { width: 1280, height: 800 },
];

/** A step is the name of a button in the top dialog, or else on the page, or a function of the page. */
async function take(page, step) {
  if (typeof step === 'function') return step(page);
  return button(page.locator('body:not(:has(dialog)), dialog').last(), step).first().tap();
}

async function expectFit(page, name, size, language) {
  await page.setViewportSize(size);
  const where = `${name} at ${size.width}x${size.height} in ${language}`;
  await expect
    .configure({ soft: true, timeout: 3000 })
    .poll(() => misfits(page, { scrolls: size.width < 600 }), { message: where, intervals: [20, 50, 250] })
    .toEqual([]);
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${where}.png` });
}

async function inspectEnglish(page, name, stop) {
  // Checking contrast is slow, and neighbouring stops share most colours, so the everyday run samples the light theme.
  const themes = SHOTS || stop % 4 === 0 ? ['light', 'dark'] : ['dark'];
  expect.soft(await accessibilityFaults(page, themes), name).toEqual([]);
  // Each size costs a layout and a paint, so the everyday run takes a tablet's fit in English from the longer words'.
  for (const size of SHOTS ? [LANDSCAPE, PORTRAIT, ...OTHER_SIZES, SMALLEST] : [SMALLEST]) {
    await expectFit(page, name, size, 'en');
  }
}

async function inspect(page, name, stop) {
  if (LARGER_TEXT) {
    await prefer(page, 'larger-text', true);
    await expect(page.locator('html')).toHaveAttribute('data-text', 'large');
  }
  if (!ONLY_IN) await inspectEnglish(page, name, stop);
  const language = ONLY_IN ?? LONG;
  await speak(page, language);
  for (const size of [PORTRAIT, LANDSCAPE]) await expectFit(page, name, size, language);
  if (!hasLatinLetters(language)) expect.soft(await untranslated(page), `${name}: not translated`).toEqual([]);
  await speak(page, 'en');
}

/**
 * A test that walks from `begin` through `stops`, each a name and the steps that lead there from the last. Every stop
 * must pass axe, fit every size, and change whole into the long pseudo-language. With `SHOTS` set to a folder, each
 * is pictured there.
 */
export function tour(title, begin, stops) {
  test(`${title}: every screen fits and passes axe`, withPseudoLanguages, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await begin(page);
    for (const [stop, [name, steps]] of Object.entries(stops).entries()) {
      for (const step of steps) await take(page, step);
      await inspect(page, `${title}, ${name}`, stop);
    }
  });
}

export const typing = (label, text) => (page) => page.getByRole('textbox', { name: label }).first().fill(text);
