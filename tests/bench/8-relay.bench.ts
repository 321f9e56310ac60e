import { execFileSync } from 'node:child_process';
import { randomId } from '../../src/engine/entry';
import { button, expect, openPlaythrough, skipTapGuard, tap, test, topDialog } from '../support/browser';
import { pausedDay, SHELTER } from '../support/games';
import { runGoBag } from '../support/go-bag';
import { phoneAt, socketTo, until } from '../support/relay';
import { percentile, report } from './measuring';
import { reportTime, yardstick } from './yardstick';

const PLAYERS = Array.from({ length: 20 }, (_, seat) => `Player ${seat + 1}`);
/** As in src/platform/relay-socket.ts. */
const AS_THE_APP = { transports: ['polling', 'websocket'], reconnectionDelay: 400, reconnectionDelayMax: 1500 };

const next = (socket, event) => new Promise((heard) => socket.once(event, heard));
const isUp = ({ visit }) => !visit.trouble.value && visit.showing.value?.as === 'guest';

/** Runs in the page: notes when each entry has been stored. */
function timeCommits() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
    const opened = transaction.call(this, stores, mode, ...rest);
    if (mode === 'readwrite' && stores.includes('entries')) {
      opened.addEventListener('complete', () => Object.assign(window, { committedAt: Date.now() }));
    }
    return opened;
  };
}

test('twenty phones', async ({ browser }) => {
  let relay = await runGoBag();
  const context = await browser.newContext({ baseURL: relay.url });
  const { release } = await (await fetch(`${relay.url}relay.json`)).json();
  const phones = [];
  try {
    await Promise.all([skipTapGuard(context), context.addInitScript(timeCommits)]);
    const page = await context.newPage();
    await openPlaythrough(page, SHELTER.id, pausedDay({ players: PLAYERS }));
    await tap(page, /^Menu/);
    await tap(page, 'More screens');
    const code = (await page.getByRole('link', { name: 'Join' }).getAttribute('href')).split('/').at(-1);
    for (const seat of PLAYERS.keys()) {
      const phone = phoneAt(relay.port, code, { release, socketOptions: AS_THE_APP });
      phones.push(phone);
      await until(() => phone.visit.showing.value);
      phone.visit.knock(phone.visit.showing.value.seats[seat].id);
      await tap(page, /^Let in/);
      await until(() => isUp(phone));
    }
    await tap(topDialog(page), 'Close');

    const [times, yardsticks] = [[], []];
    for (let round = 0; round < 40; round++) {
      yardsticks.push(yardstick());
      const arrivals = Promise.all(phones.map(({ socket }) => next(socket, 'told'))).then(Date.now);
      await button(page, /^(Pause|Resume)$/).tap();
      times.push((await arrivals) - (await page.evaluate('committedAt')));
    }
    reportTime('Commit to the last of 20 phones, p95', percentile(times, 0.95), yardsticks, 100);

    await relay.stop();
    await until(() => !phones.some(isUp));
    const began = performance.now();
    relay = await runGoBag(relay.port);
    await until(() => phones.every(isUp));
    report('All 20 phones back after a relay restart', performance.now() - began, 5000, 'ms');
  } finally {
    for (const { visit } of phones) visit.close();
    await Promise.all([relay.stop(), context.close()]);
  }
});

test('fifty tables', async () => {
  const relay = await runGoBag();
  const frame = JSON.stringify(pausedDay({ players: PLAYERS }).view());
  const tables = [];
  try {
    for (let table = 0; table < 50; table++) {
      const host = socketTo(relay.port, { key: randomId() }, AS_THE_APP);
      const room = await next(host, 'opened');
      const guests = PLAYERS.map(() => socketTo(relay.port, { room }, AS_THE_APP));
      tables.push({ host, guests });
      await Promise.all(guests.map((guest) => next(guest, 'host')));
    }
    let most = 0;
    for (let round = 0; round < 30; round++) {
      const told = tables.flatMap(({ host, guests }) =>
        guests.map((guest) => host.emit('tell', guest.id, frame) && next(guest, 'told')),
      );
      expect(await Promise.all(told)).toHaveLength(1000);
      most = Math.max(most, Number(execFileSync('ps', ['-o', 'rss=', '-p', String(relay.pid)])));
    }
    report(
      'The relay’s memory with 50 tables of 20',
      (most * 1024) / 1e6,
      200,
      'MB',
      `frames of ${frame.length} bytes`,
    );
  } finally {
    for (const { host, guests } of tables) for (const socket of [host, ...guests]) socket.disconnect();
    await relay.stop();
  }
});
