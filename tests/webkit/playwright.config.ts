import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. The browser is Debian's WebKit, driven over WebDriver.
export default defineConfig({ testDir: '.', workers: 1, timeout: 240_000, reporter: 'list' });
