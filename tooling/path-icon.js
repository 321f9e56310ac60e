import { h } from 'preact';

/** What lean-icons.ts draws an icon with. The `.lucide` style gives it its size and its stroke. */
export const pathIcon =
  (d) =>
  ({ class: extra = '', ...rest }) =>
    h('svg', { class: `lucide ${extra}`, viewBox: '0 0 24 24', 'aria-hidden': 'true', ...rest }, h('path', { d }));
