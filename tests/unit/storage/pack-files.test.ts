import Ajv from 'ajv';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { PackHeading, packSchema } from '../../../src/engine/pack';
import { cutToFit, mapTexts } from '../../../src/engine/pack-texts';
import { examinePack } from '../../../src/host/incoming-packs';
import { packFileText } from '../../../src/storage/pack-file';
import { fragmentOfBytes, packFragment } from '../../../src/storage/pack-link';
import { readFile } from '../../../src/storage/read-file';
import { asPasteableText } from '../../../src/storage/text-form';
import { translate } from '../../../src/ui/translate';
import { packJsonSchema } from '../../../tooling/pack-schema';
import { FERRY, KITS, kitOf, WEDDING } from '../../support/packs';

/** The pack, or the words of its refusal. */
async function read(file) {
  const contents = readFile(typeof file === 'string' ? file : JSON.stringify(file));
  const result = contents.pack ? await examinePack(contents.pack, kitOf) : contents;
  return result.refused ? translate(result.reason) : result;
}

const contents = Object.fromEntries([...KITS].map(([game, { packs }]) => [game, packs.schema]));
const fitsJsonSchema = new Ajv({ strictTypes: false }).compile(packJsonSchema(PackHeading.entries, contents));

function changed(file, path, value) {
  const copy = structuredClone(file);
  const keys = path.match(/[^.[\]]+/g);
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

test('the docs’ examples and the built-in packs fit the JSON Schema, and read back from every form', async () => {
  const builtIn = [...KITS.values()].flatMap(({ packs }) => packs.builtIn);
  const worded = builtIn.map((pack) => JSON.parse(packFileText(mapTexts({ ...pack, id: 'ours' }, translate))));
  expect(new Set(builtIn.map(({ id }) => id)).size).toBe(builtIn.length);
  for (const file of [FERRY, WEDDING, ...worded]) {
    expect(fitsJsonSchema(file) || fitsJsonSchema.errors, file.title).toBe(true);
    const pack = await read(file);
    expect(pack).toMatchObject({ title: file.title, content: file.content });
    const text = packFileText(pack);
    expect(text).not.toContain('§');
    const forms = [text, asPasteableText(text), `(https://example.org/go-bag/${packFragment(pack)}).`];
    for (const form of forms) expect(await read(`Hello,\r\n${form}\r\n-- \r\nNoor`)).toEqual(pack);
  }
});

test.each([
  [FERRY, 'title', undefined, 'it is missing'],
  [FERRY, 'title', ' ', 'it is empty'],
  [FERRY, 'id', '§dd.camp', 'it must be 1 to 80 of'],
  [FERRY, 'game', 'chess', 'this Go-Bag has no packs for “chess”'],
  [FERRY, 'game', undefined, 'it is missing'],
  [FERRY, 'edition', 1.5, 'it must be a whole number'],
  [FERRY, 'language', 'English!', 'it must be a language code'],
  [FERRY, 'content.dangrs', [], 'this Go-Bag knows no such field'],
  [FERRY, 'content.dangers', Array(9).fill('Fire'), 'it has 9 items, and the limit is 8'],
  [FERRY, 'content.dangers', 'Fire', 'it must be a list'],
  [FERRY, 'content.cast[0].name', 'x'.repeat(70), 'it has 70 characters, and the limit is 60'],
  [FERRY, 'content.opening', { id: '{x' }, 'it must be a text'],
  [FERRY, 'content.scenario.goalKind', 'win', 'it must be "escape", "defeat" or "subvert"'],
  [WEDDING, 'content.cards[0].change.food', -21, 'it must be at least -20'],
])(
  'a bad pack is refused with its field and the cause, by the JSON Schema too: %#',
  async (file, path, value, cause) => {
    expect(await read(changed(file, path, value))).toContain(`“${path}”: ${cause}`);
    expect(fitsJsonSchema(changed(file, path, value))).toBe(false);
  },
);

test('what is wrong across fields, or with the whole file, is named', async () => {
  const [text, link] = [JSON.stringify(WEDDING), packFragment(await read(WEDDING))];
  const refusals = [
    [changed(WEDDING, 'content.cards[1].id', 'cake'), '“content.cards”: two of them have the same'],
    [changed(WEDDING, 'content.cards[1].fallsOn', undefined), '“content.cards[1]”: it has “harm”'],
    [{ ...FERRY, version: 2 }, 'from a newer Go-Bag'],
    [{ ...FERRY, author: 'x'.repeat(1e6) }, 'the limit is 1 MB'],
    [{ ...FERRY, author: 'x'.repeat(5e6) }, 'the limit is 1 MB'],
    [text.slice(0, -9), 'cut off'],
    [text.replace(/}$/, ',}'), 'not valid JSON'],
    [text + text, 'more than one pack'],
    [link.slice(0, -20), 'link is cut off'],
    [link.replace('add-pack/', '$&A'), 'link was altered'],
    [fragmentOfBytes(deflateSync(strToU8(' '.repeat(5e6)))), 'the limit is 1 MB'],
  ];
  for (const [file, words] of refusals) expect(await read(file)).toContain(words);
});

test('a pack’s text is never taken for an id or a pattern', async () => {
  const texts = ['§dd.titles.camp', ' §gs.stages.day ', '{count, plural, other {#}}', '<b>{x'];
  const { content } = await read(changed(FERRY, 'content.dangers', texts));
  expect(content.dangers.map((text) => translate(text).replace('\u2060', ''))).toEqual(
    texts.map((text) => text.trim()),
  );
});

test('line breaks and control characters in a pack become single spaces', async () => {
  expect((await read({ ...FERRY, title: 'The\r\n\tlast\u0085ferry\0' })).title).toBe('The last ferry');
});

test('what is too long is cut to its limit, and never through a letter', async () => {
  const schema = packSchema(contents['dont-die']);
  const pack = await read(FERRY);
  const typed = changed(pack, 'content.dangers', Array(9).fill(`a${'😀'.repeat(40)}`));
  const { whole, fit } = cutToFit(schema, typed);
  expect([whole, fit.content.dangers]).toEqual([typed, Array(8).fill(`a${'😀'.repeat(29)}`)]);
  expect(cutToFit(schema, pack)).toEqual({ whole: pack, fit: pack });
});

const pathsOf = (json, path = '') =>
  Object.entries(json).flatMap(([key, value]) => [
    path + key,
    ...(typeof value === 'object' ? pathsOf(value, `${path}${key}.`) : []),
  ]);

test('a mangled pack, text or link is refused in words, or read as a pack that reads back the same', async () => {
  const examples = fc.constantFrom(FERRY, WEDDING);
  const withJunk = examples.chain((file) =>
    fc.tuple(fc.constantFrom(...pathsOf(file)), fc.jsonValue({ maxDepth: 2 })).map((edit) => changed(file, ...edit)),
  );
  const wedding = await read(WEDDING);
  const forms = fc.constantFrom(JSON.stringify(FERRY), asPasteableText(packFileText(wedding)), packFragment(wedding));
  const spliced = fc
    .tuple(forms, fc.nat(900), fc.nat(4), fc.string({ maxLength: 3 }))
    .map(([text, at, gone, junk]) => text.slice(0, at) + junk + text.slice(at + gone));
  const junkLinks = fc.uint8Array().map(fragmentOfBytes);
  const seen = new Set();
  const property = fc.asyncProperty(fc.oneof(withJunk, spliced, junkLinks), async (file) => {
    const result = await read(file);
    seen.add(typeof result);
    if (typeof result === 'string') expect(result).toMatch(/^That /);
    else expect(await read(packFileText(result))).toEqual(result);
  });
  await fc.assert(property, { seed: 17, numRuns: 500 });
  expect([...seen].sort()).toEqual(['object', 'string']);
});
