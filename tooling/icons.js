// Draws the PNG icons in public/ from public/icon.svg. Needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

// Android may cut a maskable icon to a circle of 80%, and iOS rounds the corners itself, so both fill their square.
const ICONS = [
  { name: 'icon-192', size: 192, scale: 1, ground: 'none' },
  { name: 'icon-512', size: 512, scale: 1, ground: 'none' },
  { name: 'icon-maskable', size: 512, scale: 0.8, ground: '#14130f' },
  { name: 'apple-touch-icon', size: 180, scale: 1, ground: '#14130f' },
];

const svg = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions);
for (const { name, size, scale, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0;background:${ground}}svg{display:block;scale:${scale}}</style>${svg}`);
  const input = await page.screenshot({ omitBackground: true });
  // Two flat colours need only a small palette, which makes each file a quarter of the size.
  execFileSync('convert', ['-', '-strip', '+dither', '-colors', '16', `public/${name}.png`], { input });
}
await browser.close();
