import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, test } from 'vitest';
import { keyOf } from '../../../src/engine/message-key';
import { unitOf } from '../../../src/games/gimme-shelter/ui/resource-names';
import { language, translate } from '../../../src/ui/translate';

test('the word beside a count of supplies agrees with it, and is plural beside a hidden one', async ({
  onTestFinished,
}) => {
  const words = () => [1, 2, undefined].map((count) => translate(unitOf('medicine', count)));
  expect(words()).toEqual(['medicine', 'medicine', 'medicine']);

  const catalogue = (await getCatalogs(getConfig())).find(({ path }) => path.includes('gimme-shelter'));
  const french = Object.entries(await catalogue.read('fr')).map(([id, { translation }]) => [keyOf(id), translation]);
  const before = language.value;
  onTestFinished(() => {
    language.value = before;
  });
  language.value = { code: 'fr', locale: 'fr', messages: new Map(french) };
  expect(words()).toEqual(['remède', 'remèdes', 'remèdes']);
});
