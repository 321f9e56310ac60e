import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Plugin } from 'vite';
import { runnerImport } from 'vite';

type Contents = Record<string, v.GenericSchema>;

/** A JSON Schema of a pack file. It cannot say the rules that compare fields, which only the app checks. */
export function packJsonSchema(heading: v.ObjectEntries, contents: Contents): object {
  const convert = (schema: v.GenericSchema): object => {
    const { $schema, ...converted } = toJsonSchema(schema, { typeMode: 'input', ignoreActions: ['check'] });
    return converted;
  };
  const file = v.strictObject({
    $schema: v.optional(v.string()),
    format: v.literal('go-bag-pack'),
    version: v.literal(1),
    ...heading,
    game: v.picklist(Object.keys(contents)),
    content: v.looseObject({}),
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Go-Bag pack',
    ...convert(file),
    allOf: Object.entries(contents).map(([game, content]) => ({
      if: { properties: { game: { const: game } } },
      // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
      then: { properties: { content: convert(content) } },
    })),
  };
}

/** Reads `PackContent` from each game's `content/pack-format.ts`. */
export async function buildPackSchema(): Promise<object> {
  const { module } = await runnerImport<{ heading: v.ObjectEntries; contents: Contents }>('./tooling/pack-formats.ts', {
    logLevel: 'warn',
  });
  return packJsonSchema(module.heading, module.contents);
}

export const packSchemaFile: Plugin = {
  name: 'pack-schema',
  apply: 'build',
  async generateBundle() {
    const source = `${JSON.stringify(await buildPackSchema(), undefined, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'pack.schema.json', source });
  },
};
