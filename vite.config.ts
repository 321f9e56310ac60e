import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { withCommand } from './tooling/build-command.ts';
import { catalogues } from './tooling/catalogues.ts';
import { CHUNKS } from './tooling/chunks.ts';
import { contentSecurityPolicy } from './tooling/content-security-policy.ts';
import { labWorker } from './tooling/lab-worker.ts';
import { leanFonts } from './tooling/lean-fonts.ts';
import { packSchemaFile } from './tooling/pack-schema.ts';
import { releaseName } from './tooling/release.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const screenshot = (name: string, shape: 'wide' | 'narrow', label: string) => ({
  src: `screenshots/${name}.png`,
  sizes: shape === 'wide' ? '1180x820' : '820x1180',
  type: 'image/png',
  form_factor: shape,
  label,
});

const installable = (): Plugin[] =>
  VitePWA({
    // src/platform/offline.ts registers the worker, so that an update waits until it is asked for.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'src/platform',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
      globIgnores: ['screenshots/**'],
      rollupFormat: 'iife',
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
      screenshots: [
        screenshot('shelter-day', 'wide', 'A day in the bunker, in Gimme Shelter'),
        screenshot('dont-die-table', 'wide', "The table in Don't Die"),
        screenshot('shelter-portrait', 'narrow', 'Gimme Shelter on an upright tablet'),
      ],
    },
  });

const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/\s*<script async[^>]*><\/script>/, '')
        .replace(/\s*<link\s+rel="(apple-touch-icon|preload)"[^>]*>/g, '')
        .replace('/icon.svg', `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`),
  },
};

export default defineConfig(({ mode }) => {
  const singleFile = mode === 'single';
  return {
    base: './',
    publicDir: singleFile ? false : 'public',
    define: {
      'import.meta.env.VERSION': JSON.stringify(version),
      'import.meta.env.RELEASE': JSON.stringify(releaseName()),
      'import.meta.env.PSEUDO': String(mode === 'pseudo'),
    },
    // Dexie's default build is for ES5, and larger.
    resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] },
    build: {
      outDir: singleFile ? 'dist-single' : 'dist',
      // The oldest browsers that pass the check in index.html.
      target: ['safari15.4', 'chrome105', 'firefox121'],
      modulePreload: { polyfill: false },
      rolldownOptions: {
        // Asks Chromium to compile each script as it loads, off the main thread, and not piecemeal at each first use.
        output: {
          postBanner: '//# allFunctionsCalledOnLoad',
          ...(!singleFile && { codeSplitting: { groups: CHUNKS } }),
        },
      },
    },
    plugins: [
      singleFile ? [inlineIcon, viteSingleFile()] : [installable(), packSchemaFile, labWorker],
      catalogues,
      leanFonts,
      withCommand,
      contentSecurityPolicy(singleFile),
    ],
  };
});
