import type { ComponentChildren, VNode } from 'preact';

interface PrintPageProps {
  class?: string;
  /** Lets long content run on over further pages. Otherwise it is exactly one page. */
  flows?: boolean;
  children: ComponentChildren;
}

/** 186 × 252 mm, black on white: the largest page that fits both A4 and Letter with margins. */
export function PrintPage({ class: extra = '', flows, children }: PrintPageProps): VNode {
  return <section class={`print-page ${flows ? 'print-page-flows' : ''} ${extra}`}>{children}</section>;
}
