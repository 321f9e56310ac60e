import type { Plugin } from 'vite';

/** Drops what each Lucide icon carries but never draws: its list keys, its names and its default size. */
export const leanIcons: Plugin = {
  name: 'lean-icons',
  apply: 'build',
  transform: {
    filter: { id: /lucide-preact.*[/\\]icons[/\\]/ },
    handler: (code) =>
      code.replace(/,\s*key: "\w+"|,\s*aliases: \[[^\]]*\]|^ {2}(name|size): .*,$|^__iconData\.node;$/gm, ''),
  },
};
