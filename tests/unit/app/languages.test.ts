// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { bestLanguage } from '../../../src/app/languages';

test.each([
  [['de-AT', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['fi', 'pt-PT'], 'pt-BR'],
  [['zh-tw'], 'zh-TW'],
  [['fi'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wishes, code) => {
  expect(bestLanguage(wishes, ['en', 'de', 'pt-BR', 'zh-CN', 'zh-TW'])).toBe(code);
});
