import { build, type Plugin } from 'vite';
import { releaseName } from './release.ts';

/** Builds `go-bag` for Node. The package's own dependencies stay outside it, and whatever else it imports goes in. */
export async function buildCommand(outDir = 'dist-cli'): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'import.meta.env.RELEASE': JSON.stringify(releaseName()) },
    ssr: { noExternal: true, external: ['serve-static', 'socket.io', 'uqr'] },
    build: {
      ssr: true,
      rolldownOptions: { input: ['src/cli/main.ts', 'src/cli/lab-worker.ts'] },
      target: 'node20',
      outDir,
      emptyOutDir: true,
    },
  });
}

/** Builds the command along with the app that it serves, and not with a build for tests or the single file. */
export const withCommand: Plugin = {
  name: 'with-command',
  apply: 'build',
  async writeBundle() {
    if (this.environment.config.build.outDir === 'dist') await buildCommand();
  },
};
