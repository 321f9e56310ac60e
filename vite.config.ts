import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';
import { contentSecurityPolicy } from './tooling/content-security-policy.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const installable = (): Plugin[] =>
  VitePWA({
    // src/platform/offline.ts registers the worker, so that an update waits until it is asked for.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
      globIgnores: ['screenshots/**'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
    manifest: {
      id: './',
      name: 'Go-Bag',
      short_name: 'Go-Bag',
      description: "An unofficial, offline table companion for Don't Die and Gimme Shelter.",
      display: 'standalone',
      background_color: '#14130f',
      theme_color: '#14130f',
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/\s*<link rel="apple-touch-icon".*/, '')
        .replace('/icon.svg', `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`),
  },
};

export default defineConfig(({ mode }) => {
  const singleFile = mode === 'single';
  return {
    base: './',
    publicDir: singleFile ? false : 'public',
    define: { 'import.meta.env.VERSION': JSON.stringify(version) },
    // Dexie's default build is for browsers older than ours, and 9 kB larger.
    resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
    build: {
      outDir: singleFile ? 'dist-single' : 'dist',
      target: ['safari16.4', 'chrome111', 'firefox121'],
      modulePreload: { polyfill: false },
    },
    plugins: [singleFile ? [inlineIcon, viteSingleFile()] : installable(), contentSecurityPolicy(singleFile)],
    test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
  };
});
