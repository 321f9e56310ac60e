import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds the bare page of the same stack that the app is measured against. */
export async function buildFloor(outDir) {
  const workbox = { clientsClaim: true, inlineWorkboxRuntime: true };
  await build({
    configFile: false,
    logLevel: 'silent',
    root: 'tests/bench/bare-page',
    base: './',
    build: { outDir },
    plugins: [VitePWA({ injectRegister: false, manifest: false, workbox })],
  });
  return outDir;
}
