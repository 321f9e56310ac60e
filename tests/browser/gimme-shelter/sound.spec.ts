import { button, expect, expectFits, openSample, PHONE, test, topDialog } from '../../support/browser';
import { bunker } from '../../support/gimme-shelter';
import { heading, sitDown, taps } from '../../support/gimme-shelter-screens';

/** Gives the app an offline context in place of a live one, so that what it plays can be measured. */
async function recordSound(page, seconds) {
  await page.addInitScript((length) => {
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 16_000 * length, 16_000);
        window.tape = this;
        window.tapeAt = 0;
      }
      get state() {
        return 'running';
      }
      get currentTime() {
        return window.tapeAt;
      }
      async resume() {}
    };
    // The app cuts a sound off by disconnecting it, which would wipe it from the tape.
    GainNode.prototype.disconnect = () => undefined;
  }, seconds);
}

/** The loudness, peak and pitch of the tape, in slices of this many seconds. */
function measure(page, seconds) {
  return page.evaluate(async (length) => {
    const samples = (await window.tape.startRendering()).getChannelData(0);
    const size = length * 16_000;
    return Array.from({ length: samples.length / size }, (_, at) => {
      const slice = samples.subarray(at * size, (at + 1) * size);
      const strength = (hertz) => {
        let [real, imaginary] = [0, 0];
        for (let n = 0; n < 640; n++) {
          real += slice[n] * Math.cos((2 * Math.PI * hertz * n) / 16_000);
          imaginary += slice[n] * Math.sin((2 * Math.PI * hertz * n) / 16_000);
        }
        return Math.hypot(real, imaginary);
      };
      const pitches = Array.from({ length: 90 }, (_, step) => 50 + step * 10);
      return {
        loudness: Math.sqrt(slice.reduce((sum, sample) => sum + sample * sample, 0) / size),
        peak: slice.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
        pitch: pitches.map((hertz) => [strength(hertz), hertz]).sort((a, b) => b[0] - a[0])[0][1],
      };
    });
  }, seconds);
}

test('the siren spins up, wails twice and winds down, without clipping', async ({ page }) => {
  await recordSound(page, 12);
  await sitDown(page, bunker());
  await taps(page, 'End day');
  await expect(heading(page, 'Day 1 is over')).toBeVisible();
  const slices = await measure(page, 0.25);
  const at = (seconds) => slices[seconds * 4];

  expect(at(0).loudness).toBeGreaterThan(0.01);
  expect(at(0.5).loudness).toBeLessThan(at(3.5).loudness / 2);
  expect(at(0.5).pitch).toBeLessThan(200);
  for (const crest of [3.5, 7]) expect(at(crest).pitch).toBeGreaterThan(480);
  expect(at(5.25).pitch).toBeLessThan(400);
  expect(at(10).pitch).toBeLessThan(200);
  expect(Math.min(...slices.slice(8, 32).map(({ loudness }) => loudness))).toBeGreaterThan(0.12);
  expect(Math.max(...slices.map(({ peak }) => peak))).toBeLessThan(1);
  expect(at(11.5).loudness).toBeLessThan(0.001);
});

test('the soundboard opens from home, fits a phone, and every sound can be heard', async ({ page }) => {
  const SLOT = 7;
  await recordSound(page, 12 * SLOT);
  await page.setViewportSize(PHONE);
  await page.clock.install({ time: 0 });
  await page.goto('./');
  await page.getByText('Soundboard').tap();
  const sounds = page.getByRole('main').getByRole('button');
  await expect(sounds).toHaveCount(12);
  await expectFits(page);
  await expect(sounds.first()).toBeEnabled();
  await page.clock.pauseAt(3_600_000);
  for (const [place, sound] of (await sounds.all()).entries()) {
    await page.evaluate((seconds) => Object.assign(window, { tapeAt: seconds }), place * SLOT);
    await sound.tap();
    await expect(sound).toHaveAttribute('aria-pressed', 'true');
  }
  const peaks = (await measure(page, SLOT)).map(({ peak }) => peak);
  expect(peaks.filter((peak) => peak < 0.15 || peak > 1)).toEqual([]);
});

test('the screen says when the siren needs a tap, and when it may sleep', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'wakeLock', { value: undefined }));
  await openSample(page, 'Gimme Shelter');
  await expect(page.getByText('The screen may sleep')).toBeVisible();
  // As on an iPad. Chromium remembers the taps from before a reload.
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        void this.suspend();
      }
    };
  });
  await page.reload();
  await taps(page, 'Siren needs a tap');
  await expect(topDialog(page)).toContainText('Siren armed');
  await taps(page, 'Sound check');
  await expect(button(page, 'Hush the siren')).toBeVisible();
});

test('in quiet mode the siren makes no sound, and stays on the screen until it is answered', async ({ page }) => {
  await recordSound(page, 2);
  await sitDown(page, bunker());
  await taps(page, /^Menu/, 'Settings');
  await page.getByRole('switch', { name: /^Quiet mode/ }).tap();
  await taps(page, 'Close');
  await expect(button(page, 'Quiet mode')).toBeVisible();
  await page.clock.fastForward(420_000);
  await expect(heading(page, 'Day 1 is over')).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(heading(page, 'Day 1 is over')).toBeVisible();
  expect((await measure(page, 2))[0].peak).toBe(0);
});
