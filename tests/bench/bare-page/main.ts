// The floor: the same stack, with one database read, and one button that commits an entry and shows the count.
import { signal } from '@preact/signals';
import { Dexie } from 'dexie';
import { h, render } from 'preact';
import { Workbox } from 'workbox-window';

const database = new Dexie('floor', { chromeTransactionDurability: 'strict' });
database.version(1).stores({ games: 'id', entries: 'seq' });
const games = signal(undefined);
const ready = signal(false);

const count = signal(0);

async function commit() {
  await database.transaction('rw', database.entries, async () => {
    const last = await database.entries.toCollection().last();
    await database.entries.add({ seq: (last?.seq ?? 0) + 1 });
  });
  count.value++;
}

const Page = () =>
  h(
    'main',
    null,
    h('h1', null, ready.value ? 'Ready offline' : 'Floor'),
    games.value && h('button', { onClick: commit }, 'Resume'),
    count,
  );
render(h(Page, null), document.body);

void database.games.toArray().then((rows) => Object.assign(games, { value: rows }));
void new Workbox('./sw.js')
  .register()
  .then(() => navigator.serviceWorker.ready)
  .then(() => Object.assign(ready, { value: true }));
