import { lazyScreen } from '../../../parts/lazy-screen';

export const Phone = lazyScreen(async () => (await import('./phone/phone')).Phone);
export const Display = lazyScreen(async () => (await import('./display/display')).Display);
