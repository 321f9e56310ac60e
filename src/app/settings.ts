import { effect } from '@preact/signals';
import { preference } from '../table/device';

export const theme = preference<'dark' | 'light'>('theme', 'dark');
export const largerText = preference('larger-text', false);
/** From 1 to 10. */
export const volume = preference('volume', 10);
export const quiet = preference('quiet', false);

export function applyLook(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.dataset.text = largerText.value ? 'large' : 'usual';
    const bar = document.querySelector<HTMLMetaElement>('meta[name="theme-color"]');
    if (bar) bar.content = theme.value === 'light' ? '#f6f0df' : '#14130f';
  });
}
