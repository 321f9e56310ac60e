// The floor: the same stack, with one database read and one button.
import { signal } from '@preact/signals';
import { Dexie } from 'dexie';
import { h, render } from 'preact';
import { Workbox } from 'workbox-window';

const database = new Dexie('floor');
database.version(1).stores({ games: 'id' });
const games = signal(undefined);
const ready = signal(false);

const Page = () =>
  h('main', null, h('h1', null, ready.value ? 'Ready offline' : 'Floor'), games.value && h('button', null, 'Resume'));
render(h(Page, null), document.body);

void database.games.toArray().then((rows) => Object.assign(games, { value: rows }));
void new Workbox('./sw.js')
  .register()
  .then(() => navigator.serviceWorker.ready)
  .then(() => Object.assign(ready, { value: true }));
