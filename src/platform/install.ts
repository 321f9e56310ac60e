import { signal } from '@preact/signals';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** The browser's own install prompt, where it offers one. iPadOS never does. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined);

export function watchInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    installPrompt.value = undefined;
  });
}

/** The single file, opened from a disk, cannot be installed. */
export const isInstallable = (): boolean => location.protocol !== 'file:' && !isInstalled();

export function isInstalled(): boolean {
  const { standalone } = navigator as Navigator & { standalone?: boolean };
  return standalone === true || matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches;
}
