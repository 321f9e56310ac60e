import type { ComponentChildren, VNode } from 'preact';

// A figure stands in files that have no tokens, so it carries its own colours.
export const COLOURS = { ink: '#1b1912', muted: '#524b39', rule: '#d9ceb0', clock: '#c4410a', good: '#1d6b28' };

export const shortened = (name: string, most: number): string =>
  [...name].length > most ? `${[...name].slice(0, most - 1).join('')}…` : name;

export function Canvas({ box, label, children }: { box: number[]; label: string; children: ComponentChildren }): VNode {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={box.join(' ')}
      role="img"
      aria-label={label}
      font-family="Atkinson Hyperlegible, system-ui, sans-serif"
      font-size="13"
      fill={COLOURS.ink}
    >
      {children}
    </svg>
  );
}
