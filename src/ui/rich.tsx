import { type ComponentChildren, h, isValidElement, type VNode } from 'preact';
import type { Literal, Phrase } from '../engine/message';
import { translate } from './translate';

type Tag = (children: ComponentChildren) => VNode;
type RichValues = Readonly<Record<string, Phrase | number | VNode | Tag>>;

const SLOT = /\ue002(\w+)\ue003/;
const TAG = /<(\w+)>(.*?)<\/\1>/s;

/**
 * A message with elements in it: `rich('<b>{name}</b> rolls {die}.', { name, die: <Die sides={6} /> })`. A tag is the
 * element of that name, unless a value of that name wraps its contents. Tags do not nest.
 */
export function rich<Id extends string>(id: Literal<Id>, values: RichValues = {}): VNode {
  // Values go in last, so that a typed "<b>" stays text.
  const slots = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : `\ue002${name}\ue003`,
  ]);
  const shown = (name: string): ComponentChildren => {
    const value = values[name];
    if (isValidElement(value)) return value;
    return typeof value === 'string' ? <bdi>{translate(value)}</bdi> : translate(value as Phrase);
  };
  const filled = (text = ''): ComponentChildren => text.split(SLOT).map((part, at) => (at % 2 ? shown(part) : part));
  const tagged = (name: string, inner: ComponentChildren): VNode => {
    const wrap = values[name];
    return typeof wrap === 'function' ? wrap(inner) : (h(name, null, inner) as VNode);
  };
  const parts = translate({ id, values: Object.fromEntries(slots) }).split(TAG);
  // Splitting gives text, a tag's name, what it holds, text, and so on.
  const nodes = parts.map((part, at) => (at % 3 ? at % 3 === 1 && tagged(part, filled(parts[at + 1])) : filled(part)));
  return <>{nodes}</>;
}
