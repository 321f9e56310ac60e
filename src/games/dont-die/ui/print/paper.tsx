import type { ComponentChildren, VNode } from 'preact';
import { PrintPage } from '../../../../ui/print-page';

export const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, place) => place + 1);

interface PageProps {
  title: string;
  note?: string;
  /** Filled from a game, so it may run on. */
  flows?: boolean;
  tight?: boolean;
  children: ComponentChildren;
}

export function Page({ title, note, flows, tight, children }: PageProps): VNode {
  return (
    <PrintPage class={`dd-page ${tight ? 'dd-page-tight' : ''}`} flows={flows}>
      <div class="dd-page-head">
        <h2 class="sign" dir="auto">
          {title}
        </h2>
        <p class="eyebrow">Don’t Die · {note ?? 'a game by N. Phillip Cole'}</p>
      </div>
      {children}
    </PrintPage>
  );
}

export function Box({ title, hint, children }: { title: string; hint?: string; children?: ComponentChildren }): VNode {
  return (
    <div class="dd-box">
      <h3 class="sign">
        {title} <small>{hint}</small>
      </h3>
      {children}
    </div>
  );
}

/** A line to write on, perhaps written on already. */
export function Write({ label, children }: { label?: ComponentChildren; children?: ComponentChildren }): VNode {
  return (
    <p class="dd-write">
      {label && <span class="eyebrow">{label}</span>} <bdi>{children}</bdi>
    </p>
  );
}

/** These entries, and then blank lines up to `least`. */
export function Lines({ entries = [], least }: { entries?: ComponentChildren[]; least: number }): VNode {
  return (
    <>
      {upTo(Math.max(least, entries.length)).map((line) => (
        <Write key={line}>{entries[line - 1]}</Write>
      ))}
    </>
  );
}

export function Track({ values, at, class: extra = '' }: { values: number[]; at?: number; class?: string }): VNode {
  return (
    <ol class={`dd-track figure ${extra}`}>
      {values.map((value) => (
        <li key={value} aria-current={value === at}>
          {value}
        </li>
      ))}
    </ol>
  );
}
