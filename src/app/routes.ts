import { signal } from '@preact/signals';
import { goToHash } from '../platform/back-button';
import { guardTaps } from '../ui/tap-guard';

/** `#/`, `#/library`, `#/new/<game>`, `#/tool/<game>`, `#/learn/<game>` and `#/game/<id>`. */
export type Route = { page: 'home' | 'library' } | { page: 'new' | 'tool' | 'learn' | 'game'; id: string };

export const HOME: Route = { page: 'home' };

function routeOf(hash: string): Route {
  const [, page, id] = hash.split('/');
  if (page === 'library') return { page };
  if (!id || (page !== 'new' && page !== 'tool' && page !== 'learn' && page !== 'game')) return HOME;
  try {
    return { page, id: decodeURIComponent(id) };
  } catch {
    return HOME;
  }
}

export function hashOf(to: Route): string {
  if ('id' in to) return `#/${to.page}/${encodeURIComponent(to.id)}`;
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
