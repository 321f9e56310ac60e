import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

function outlineOf([tag, attributes]: Shape): string | undefined {
  const { d, x1, y1, x2, y2 } = attributes;
  const [cx, cy, r, x, y, width, height, rx] = ['cx', 'cy', 'r', 'x', 'y', 'width', 'height', 'rx'].map((name) =>
    Number(attributes[name] ?? 0),
  );
  const corner = (across: number, down: number): string => `a${rx} ${rx} 0 0 1 ${across * rx} ${down * rx}`;
  const [top, side] = [width - 2 * rx, height - 2 * rx];
  switch (tag) {
    case 'path':
      // A path that opens with a relative move counts from the origin, not from the shape before it.
      return d.startsWith('m') ? `M0 0${d}` : d;
    case 'line':
      return `M${x1} ${y1} ${x2} ${y2}`;
    case 'circle':
      return `M${cx - r} ${cy}a${r} ${r} 0 0 0 ${2 * r} 0 ${r} ${r} 0 0 0 ${-2 * r} 0`;
    case 'rect':
      return `M${x + rx} ${y}h${top}${corner(1, 1)}v${side}${corner(-1, 1)}h${-top}${corner(-1, -1)}v${-side}${corner(1, -1)}`;
    default:
      return undefined;
  }
}

/** Turns each Lucide icon into one path, which is quicker to draw and smaller than its list of shapes. */
export const leanIcons: Plugin = {
  name: 'lean-icons',
  apply: 'build',
  load: {
    filter: { id: /lucide-preact.*[/\\]icons[/\\](?!index\.)/ },
    async handler(id) {
      const shapes: Shape[] = (await import(pathToFileURL(id).href)).__iconData.node;
      const outlines = shapes.map(outlineOf);
      // An icon with a rarer shape stays as Lucide draws it.
      if (outlines.includes(undefined)) return null;
      const drawing = JSON.stringify(normalizePath(resolve('tooling/path-icon.js')));
      return `import { pathIcon } from ${drawing};
        export default /* @__PURE__ */ pathIcon(${JSON.stringify(outlines.join(''))});`;
    },
  },
};
