import { effect } from '@preact/signals';
import { ON_OR_OFF, preference } from '../client/preference';

export const theme = preference('theme', ['dark', 'light'], 'dark');
export const largerText = preference('larger-text', ON_OR_OFF, false);
export const volume = preference<number>('volume', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 10);
export const quiet = preference('quiet', ON_OR_OFF, false);

export function applyLook(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.dataset.text = largerText.value ? 'large' : 'usual';
    const bar = document.querySelector<HTMLMetaElement>('meta[name="theme-color"]');
    if (bar) bar.content = theme.value === 'light' ? '#f6f0df' : '#14130f';
  });
}
