import { defineConfig } from '@playwright/test';
import { LANDSCAPE, shellOptions } from './tooling/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'app', grepInvert: /@json|@pseudo/ },
    { name: 'pseudo-languages', grep: /@pseudo/, use: { build: 'dist-pseudo' } },
    { name: 'over JSON', grep: /@json/, use: { build: 'dist-test' } },
  ],
  use: {
    launchOptions: shellOptions,
    // A worker keeps its page, and so its compiled scripts, from test to test. Storage and emulation are reset.
    reuseContext: true,
    viewport: LANDSCAPE,
    hasTouch: true,
    actionTimeout: 15_000,
    // The tests of offline play and updates allow it again.
    serviceWorkers: 'block',
  },
});
