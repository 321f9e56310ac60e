import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';

const CALLS = new Set(['msg', 'rich', 't']);

function textOf(node) {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked;
  return node?.type === 'StringLiteral' ? node.value : undefined;
}

/** Each call of `msg`, `t` or `rich` in a file. A comment just before its text is for translators. */
export function messagesIn(filename, code) {
  const plugins = filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'];
  const found = [];
  traverseFast(parse(code, { sourceType: 'module', plugins }), (node) => {
    if (node.type !== 'CallExpression' || !CALLS.has(node.callee.name)) return;
    const [first] = node.arguments;
    const { line } = node.loc.start;
    const id = textOf(first);
    if (id === undefined) throw new Error(`${filename}:${line}: a message is one text, written out in full.`);
    const message = id.replace(/^[\w ]+::/, '');
    found.push({ id, message, comment: first.leadingComments?.[0].value.trim(), origin: [filename, line] });
  });
  return found;
}

/** Lingui's own extractor knows only its macros and `i18n._`. */
export const extractor = {
  match: (filename) => /\.tsx?$/.test(filename),
  extract: (filename, code, onMessage) => messagesIn(filename, code).forEach(onMessage),
};
