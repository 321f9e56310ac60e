/**
 * Drives the real app in happy-dom. Every action returns once the app has settled, so a plain `expect` can follow it.
 * Without styles nothing is hidden, and the parts of a name are not spaced: match /^Hugo/, not "Hugo hungry".
 */
import { configure, fireEvent, within } from '@testing-library/preact';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { Timeline } from '../../src/engine/timeline';
import { saveText } from '../../src/storage/save-file';
import { openTab, settle } from './simulated-tab';

export { expect, test } from 'vitest';
export { fireEvent, settle, within };

configure({
  defaultHidden: true,
  getElementError: (message, area) => new Error(`${message?.split('\n')[0]}\nin: ${area.textContent}`),
});

const HOME = 'http://localhost/';
let storage: IDBFactory;
let tab: Awaited<ReturnType<typeof openTab>> | undefined;

export async function closeTab() {
  const closing = tab;
  tab = undefined;
  await closing?.close();
}

/** What is opened next finds nothing stored. */
export function changeDevice() {
  storage = new IDBFactory();
}

/** Puts settings, drafts and keepsakes in storage, as an earlier visit left them. */
export async function storeValues(rows) {
  await goto();
  await closeTab();
  const opening = storage.open('go-bag');
  await settle();
  const values = opening.result.transaction('values', 'readwrite').objectStore('values');
  for (const row of rows) values.put(row);
  opening.result.close();
  await settle();
}

/** Loads the app at a route such as `#/library`. `prepare` gets the window before the app does. */
export async function goto(hash = '', prepare = undefined) {
  await closeTab();
  tab = await openTab(HOME + hash, storage, prepare);
}

export const address = () => tab.window.location.hash;
export const reload = () => goto(address());
export const evaluate = (work) => tab.evaluate(work);

/** Stops the clock at a time, until `passTime` moves it. Call it before the app is opened. */
export function installClock(now = Date.now()) {
  vi.useFakeTimers({
    now,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });
}

export async function passTime(ms) {
  vi.advanceTimersByTime(ms);
  await settle();
}

export const body = () => tab.window.document.body;
export const topDialog = () => [...body().querySelectorAll('dialog[open]')].at(-1);
/** What a player can reach: the top dialog, or else the page. */
export const topLayer = () => topDialog() ?? body();

/** Testing Library's queries, over the whole page and over its top layer. */
export const page = () => within(body());
export const top = () => within(topLayer());

const spaced = (text) => text.replace(/\s+/g, ' ').trim();

/** The text of an element, or of the page, in which any kind of space is a space. */
export const wordsIn = (area = body()) => spaced(area.textContent);

/** Matches a name as Playwright does: any kind of space is a space, and a string is the whole name. */
const named = (name) => ({
  name(found) {
    const words = spaced(found);
    return typeof name === 'string' ? words === name : name.test(words);
  },
});

/** The one button of this name, or else null. */
export const button = (name, area = topLayer()) => within(area).queryByRole('button', named(name));
export const isDisabled = (element) => element.getAttribute('aria-disabled') === 'true';
export const isPicked = (name) => button(name).getAttribute('aria-pressed') === 'true';
/** The one element on the whole page with this role, and this name if one is given, or else null. */
export const withRole = (role, name) => page().queryByRole(role, name && named(name));
export const heading = (name) => withRole('heading', name);
/** The text of the one element with this role, on the whole page. */
export const textOf = (role, name) => wordsIn(page().getByRole(role, name && named(name)));

/** Taps an element, such as a switch, or a button that is blocked and says why. */
export async function press(element) {
  for (const touch of [fireEvent.pointerDown, fireEvent.pointerUp, fireEvent.click]) touch(element);
  await settle();
}

export async function tapIn(area, name) {
  const target = button(name, area);
  if (!target) throw new Error(`No button ${name} in: ${area.textContent}`);
  if (isDisabled(target)) throw new Error(`The button ${name} takes no tap. ${target.title}`);
  await press(target);
}

/** Taps each of these buttons in turn, in the top layer. */
export async function tap(...names) {
  for (const name of names) await tapIn(topLayer(), name);
}

export const field = (name) => top().getByRole('textbox', { name });

export async function fill(name, value) {
  field(name).focus();
  fireEvent.input(field(name), { target: { value } });
  await settle();
}

export async function paste(name, text) {
  fireEvent.paste(field(name), { clipboardData: { getData: () => text } });
  await settle();
}

/** Tells the focused element of a key. Of what a browser would then do by itself, only Escape's cancel follows. */
export async function pressKey(key) {
  fireEvent.keyDown(tab.window.document.activeElement, { key });
  if (key === 'Escape') topDialog()?.dispatchEvent(new tab.window.Event('cancel', { cancelable: true }));
  await settle();
}

async function fromHome(game, name) {
  await goto();
  await tapIn(page().getByRole('region', { name: game }), name);
}

export const openSample = (game) => fromHome(game, 'Open sample');
export const newGame = (game) => fromHome(game, 'New game');

export async function importFile(contents, name = 'game.json') {
  const input = page().getByLabelText('Import');
  Object.defineProperty(input, 'files', { value: [new tab.window.File([contents], name)], configurable: true });
  input.dispatchEvent(new tab.window.Event('change'));
  await settle();
}

/** Opens a game that was played in memory, so that a test can start from any position with a known seed. */
export async function openPlaythrough(game, { entries }) {
  await goto();
  await importFile(saveText({ game, entries }));
  page().getByRole('button', { name: /^History/ });
}

/** Opens such a game with the clock stopped at the game's own time. */
export async function sitDown(id, game) {
  installClock(game.now);
  await openPlaythrough(id, game);
}

export async function downloadedBy(action) {
  await action();
  const { name, blob } = tab.downloads.pop();
  return { name, text: await blob.text() };
}

/** Exports the open game through the menu, and gives the text of the file. */
export async function exportGame() {
  const { text } = await downloadedBy(() => tap(/^Menu/, 'Export'));
  await tap('Close');
  return text;
}

/** The state of the open game, folded from its export. */
export const exportedState = async (rules) => new Timeline(rules, JSON.parse(await exportGame()).entries).state;

export async function historyText() {
  await tap(/^History/);
  const text = wordsIn(topDialog());
  await tap('Close');
  return text;
}
