/** The app as the screen tests run it: it notes any message or id that reaches the page without being worded. */
import { isValidElement, options } from 'preact';
import '../../src/app/main';

const UNWORDED = /§\w[\w-]*\.|\[object Object\]/;
const SHOWN = ['children', 'aria-label', 'title', 'placeholder', 'value'];

const isUnworded = (shown) =>
  typeof shown === 'string' ? UNWORDED.test(shown) : shown && !isValidElement(shown) && (shown.id || shown.items);

const next = options.vnode;
options.vnode = (vnode) => {
  next?.(vnode);
  if (typeof vnode.type !== 'string') return;
  const found = SHOWN.flatMap((name) => [vnode.props[name]].flat(5)).find(isUnworded);
  if (found) window.unworded ??= `<${vnode.type} class="${vnode.props.class}"> was given ${JSON.stringify(found)}`;
};
