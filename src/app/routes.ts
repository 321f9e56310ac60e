import { signal } from '@preact/signals';
import { goToHash } from '../platform/back-button';
import { guardTaps } from '../ui/tap-guard';

/** `#/<page>/<id>`. The id is a kind of game, a stored game or pack, a room's code, a display's token, or a whole pack. */
const PAGES_WITH_ID = ['new', 'tool', 'learn', 'game', 'join', 'display', 'pack', 'add-pack'] as const;

/** `?pack=` after a setup's address names a pack to start from. */
export type Route =
  | { page: 'home' | 'library' | 'packs' | 'lab' | 'check' }
  | { page: (typeof PAGES_WITH_ID)[number]; id: string; pack?: string };

export const HOME: Route = { page: 'home' };

function routeOf(hash: string): Route {
  const [path = '', pack] = hash.split('?pack=');
  const [, name, id] = path.split('/');
  if (name === 'library' || name === 'packs' || name === 'lab' || name === 'check') return { page: name };
  const page = PAGES_WITH_ID.find((known) => known === name);
  if (!id || !page) return HOME;
  try {
    return { page, id: decodeURIComponent(id), pack: pack && decodeURIComponent(pack) };
  } catch {
    return HOME;
  }
}

export function hashOf(to: Route): string {
  if ('id' in to)
    return `#/${to.page}/${encodeURIComponent(to.id)}${to.pack ? `?pack=${encodeURIComponent(to.pack)}` : ''}`;
  return to.page === 'home' ? '#/' : `#/${to.page}`;
}

export const route = signal(routeOf(location.hash));

function follow(): void {
  const next = routeOf(location.hash);
  if (hashOf(next) === hashOf(route.peek())) return;
  guardTaps();
  route.value = next;
}

export function go(to: Route, { replace = false } = {}): void {
  goToHash(hashOf(to), replace);
  follow();
}

export function watchAddress(): void {
  addEventListener('hashchange', follow);
}
