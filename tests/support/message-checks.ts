import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** Every placeholder of a message as `[name, type, cases]`, those inside plurals too. */
function placeholdersIn(tokens) {
  return tokens.filter(Array.isArray).flatMap((token) => [
    token,
    ...Object.values(token[2] ?? {})
      .filter(Array.isArray)
      .flatMap(placeholdersIn),
  ]);
}

const namesIn = (text) => new Set(placeholdersIn(compileMessageOrThrow(text)).map(([name]) => name));
const slotsOf = (text) => [...new Set([...namesIn(text), ...(text.match(/<\/?\w+>/g) ?? [])])].sort().join(' ');

export function faultsOfMessage(text) {
  try {
    return [
      /'[{}]/.test(text) && 'loses placeholders to a straight apostrophe: write ’',
      ...placeholdersIn(compileMessageOrThrow(text)).flatMap(([, type, cases]) => [
        type === 'select' && 'uses select, where a value may be isolated: write a message for each case',
        type === 'plural' && !cases.other && 'has a plural with no “other”',
      ]),
    ].filter(Boolean);
  } catch (error) {
    return [`is not ICU: ${error.message}`];
  }
}

export function faultsOfTranslation(english, translation) {
  const faults = faultsOfMessage(translation);
  if (faults.length) return faults;
  if (translation.includes('::')) return ['keeps the prefix of its English'];
  const [wanted, found] = [english, translation].map(slotsOf);
  return wanted === found ? [] : [`has the placeholders “${found}”, not “${wanted}”`];
}

const READ_ALOUD = /^(aria-label|aria-valuetext|alt|label|title|placeholder|action|detail|blocked|problem|why|prompt)$/;
const NAMES = /Go-Bag|Don't Die|Gimme Shelter|iPad|Android/g;

/** The texts that an expression may come to, where they are written out in it. */
function textsOf(node) {
  if (!node) return [];
  if (node.type === 'StringLiteral' || node.type === 'JSXText') return [node.value];
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked);
  if (node.type === 'JSXExpressionContainer') return textsOf(node.expression);
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(textsOf);
  return node.type === 'LogicalExpression' ? textsOf(node.right) : [];
}

function missingValues({ callee, arguments: [text, values] }) {
  if (!['msg', 'rich', 't'].includes(callee.name) || (values && values.type !== 'ObjectExpression')) return [];
  const given = (values?.properties ?? []).map(({ key }) => key?.name);
  // A spread may hold anything.
  return given.includes(undefined) ? [] : [...namesIn(textsOf(text).join(''))].filter((name) => !given.includes(name));
}

/** Words that a file draws without a message, and placeholders that it gives no value. */
export function wordsOutsideMessages(file, code) {
  const plugins = file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'];
  const faults = [];
  let builtInEnd = 0;
  traverseFast(parse(code, { sourceType: 'module', plugins }), (node) => {
    const where = `${file}:${node.loc.start.line}`;
    const isRead = node.type === 'JSXAttribute' && READ_ALOUD.test(node.name.name);
    for (const text of (node.children ?? (isRead ? [node.value] : [])).flatMap(textsOf)) {
      if (/[a-z]{2}/i.test(text.replace(NAMES, ''))) faults.push(`${where}: “${text.trim()}” is not a message`);
    }
    if (node.type !== 'CallExpression') return;
    // A built-in text is given its values where its id is used.
    if (node.callee.name === 'builtIn') builtInEnd = node.end;
    if (node.start < builtInEnd) return;
    faults.push(...missingValues(node).map((name) => `${where}: {${name}} has no value`));
  });
  return faults;
}
