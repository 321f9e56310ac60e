import { test } from '@playwright/test';
import { serve } from '../../tooling/serve.js';
import { SHORT_GAMES } from '../support/games';
import { playShortGame } from './short-game';
import { launchWebKit } from './webkit';

for (const game of SHORT_GAMES) {
  test(`${game.title} plays to an ending in WebKit, through a reload, an export and an import`, async () => {
    const site = await serve();
    await playShortGame(launchWebKit, site.url, game).finally(site.stop);
  });
}
