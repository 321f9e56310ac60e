import { build } from 'vite';
import { catalogues } from '../../tooling/catalogues.ts';

/** The whole app as one script, so that a test can load it afresh in a few milliseconds. */
async function bundle() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [catalogues],
    define: {
      'import.meta.env.PSEUDO': 'true',
      'import.meta.env.VERSION': '"0.0.0"',
      'import.meta.env.RELEASE': '"0.0.0"',
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'tests/support/guarded-app.ts', formats: ['iife'], name: 'app' },
    },
  });
  return output[0].code;
}

/** The global setup of `tests/screens`. */
export default async function provideApp(project) {
  const provide = async () => project.provide('app', await bundle());
  project.onTestsRerun(provide);
  await provide();
}
