import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { saveText } from '../../../src/storage/save-file';
import { asPasteableText, asWords, fromPastedText } from '../../../src/storage/text-form';
import { english } from '../../support/english';
import { jarGame, roll } from '../../support/jar-game';

const file = saveText({ game: 'jars', entries: jarGame(roll('Zoë', '“a_b_ *c*” 🎲'), roll('Ada')).entries });
const text = asPasteableText(file);

const HARMS = {
  'a greeting and a signature': (sent) => `Hi Bo,\n\nhere it is: ${sent}\n-- \nAnn {host}, table 12`,
  'chat prefixes': (sent) => sent.replace(/^/gm, '[21:04] Ann Lee: '),
  quoting: (sent) => sent.replace(/^/gm, '> > '),
  'wrapping at spaces': (sent) => sent.replaceAll(' ', '\r\n'),
  'wrapping inside words': (sent) => sent.replace(/.{50}/g, '$&\n'),
  'joined lines': (sent) => sent.replaceAll('\n', '\u00a0'),
  'invisible marks': (sent) => sent.replace(/[a-f]/g, '$&\u200b').replace(/^/gm, '\u200e'),
  'curly quotes and markdown': (sent) => `\`\`\`${sent.replaceAll('"', '”').replace(/[_*~]/g, '')}\`\`\``,
  capitals: (sent) => sent.toUpperCase(),
  'a second copy': (sent) => sent + sent,
};

test('a text survives any three things that mail and chat do to it', () => {
  const harms = fc.shuffledSubarray(Object.keys(HARMS), { maxLength: 3 });
  fc.assert(
    fc.property(harms, (names) => fromPastedText(names.reduce((sent, name) => HARMS[name](sent), text)) === file),
    { seed: 1, numRuns: 300 },
  );
});

test('a text that is cut off or altered says so', () => {
  const lines = text.split('\n');
  expect(english(fromPastedText(text.slice(0, 400)).reason)).toContain('cut off');
  expect(english(fromPastedText(text.slice(200)).reason)).toContain('cut off');
  expect(english(fromPastedText(lines.toSpliced(3, 1).join('\n')).reason)).toContain('altered');
  expect(english(fromPastedText(lines.with(3, `z${lines[3].slice(1)}`).join('\n')).reason)).toContain('altered');
  expect(fromPastedText('Dear Ada')).toBeUndefined();
});

test('a text is never unpacked past the limit, or past the size that it announces', () => {
  const packed = deflateSync(new Uint8Array(5e6));
  expect(fromPastedText(asWords(packed, 2e9, 0)).refused).toBe('too-large');
  expect(fromPastedText(asWords(packed, 100, 0)).refused).toBe('damaged');
});
