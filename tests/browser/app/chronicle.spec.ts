import { limitsAgreed } from '../../../src/engine/notes';
import {
  downloadedBy,
  expect,
  expectAccessible,
  expectFits,
  openPlaythrough,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { AWKWARD_NAMES, GAMES, played } from '../../support/games';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

for (const game of GAMES) {
  test(`the chronicle of ${game.title} shows, prints and saves, and what was typed stays text`, async ({
    page,
    browser,
  }) => {
    const finished = played(game, { players: AWKWARD_NAMES });
    finished.add({ track: 'notes', events: [limitsAgreed({ lines: 'spiders', veils: 'surgery' })] });
    await openPlaythrough(page, game.id, finished);
    await tap(page, 'Chronicle');
    const shown = topDialog(page).getByRole('article');
    await expect(shown.getByRole('figure').getByRole('img').first()).toHaveAccessibleName(/\w+.*\./);
    await expect(shown).toContainText(AWKWARD_NAMES[0]);
    await expect(page.locator('img')).toHaveCount(0);
    await expectFits(page);
    await expectAccessible(page);
    expect(pagesIn(await page.pdf({ format: 'A4' }))).toBeGreaterThan(1);

    const html = await downloadedBy(page, () => tap(page, 'Save as a web page'));
    const markdown = await downloadedBy(page, () => tap(page, 'Save as Markdown'));
    expect([html.name, markdown.name]).toEqual([
      expect.stringMatching(/^[\w-]+\.html$/),
      expect.stringMatching(/^[\w-]+\.md$/),
    ]);
    expect(html.text + markdown.text).not.toMatch(/spiders|surgery/);
    expect(markdown.text).toContain('&lt;img src=x&gt;&amp;amp;');
    expect(markdown.text).not.toMatch(/<img|\[a\]\(b\)/);

    const reader = await browser.newPage();
    const requests = [];
    reader.on('request', (request) => requests.push(request.url()));
    await reader.setContent(html.text);
    expect(await reader.getByRole('article').textContent()).toBe(await shown.textContent());
    await expect(reader.locator('img, script, link')).toHaveCount(0);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([]);
    await reader.close();
  });
}
