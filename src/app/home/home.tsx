import './home.css';
import { useSignal } from '@preact/signals';
import { Backpack, CircleCheck, CircleDashed, Download, Languages, RefreshCw, Settings, WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { msg } from '../../engine/message';
import { isInstallable } from '../../platform/install';
import { applyUpdate, checkOffline, offlineState } from '../../platform/offline';
import { Button } from '../../ui/button';
import { t, translate } from '../../ui/translate';
import { GAMES } from '../covers';
import type { HomeDialogName } from '../dialogs/home-dialog';
import { ImportButton } from '../import-button';
import { importFiles, lazyPages } from '../loading';
import { CarryOn } from './carry-on';
import { Door } from './door';

const OFFLINE_MARKS = {
  ready: { Icon: CircleCheck, words: msg('Ready offline'), tone: 'good' },
  preparing: {
    Icon: CircleDashed,
    words: msg(/* The app is being stored for use offline. */ 'Packing…'),
    tone: 'muted',
  },
  failed: { Icon: WifiOff, words: msg('No offline copy: reload online'), tone: 'harm' },
  unsupported: { Icon: WifiOff, words: msg('Will not work offline'), tone: 'harm' },
};

function OfflineMark(): VNode {
  useEffect(() => void checkOffline(), []);
  const { Icon, words, tone } = OFFLINE_MARKS[offlineState.value];
  return (
    <p role="status" class={`offline-mark ${tone}`}>
      <Icon /> {translate(words)}
    </p>
  );
}

/** Only home offers an update, so one never interrupts a game. */
function UpdateOffer(): VNode | null {
  const apply = applyUpdate.value;
  if (!apply) return null;
  return (
    <div class="strip" role="status">
      <p>{t('A new version of Go-Bag is ready. Your games stay as they are.')}</p>
      <Button icon={RefreshCw} onPress={apply}>
        {t('Update now')}
      </Button>
    </div>
  );
}

export function Home(): VNode {
  const dialog = useSignal<HomeDialogName | undefined>(undefined);
  const open = (name: HomeDialogName | undefined): void => {
    dialog.value = name;
  };
  const loaded = dialog.value && lazyPages.value;
  return (
    <>
      <header class="top-bar home-bar">
        <h1 class="sign">
          <Backpack class="accent" /> Go-Bag
        </h1>
        <OfflineMark />
        {isInstallable() && (
          <Button kind="ghost" icon={Download} onPress={() => open({ is: 'install' })}>
            {t(/* A verb, on a button. */ 'Install')}
          </Button>
        )}
        <ImportButton onFiles={importFiles} />
        <Button kind="ghost" icon={Languages} aria-label={t('Language')} onPress={() => open({ is: 'language' })} />
        <Button kind="ghost" icon={Settings} aria-label={t('Settings')} onPress={() => open({ is: 'settings' })} />
      </header>
      <main class="page-body">
        <UpdateOffer />
        <div class="screen home">
          <div class="doors">
            {GAMES.map((cover) => (
              <Door key={cover.id} cover={cover} onOpen={open} />
            ))}
          </div>
          <CarryOn onOpen={open} />
        </div>
        {loaded && dialog.value && <loaded.HomeDialog name={dialog.value} onClose={() => open(undefined)} />}
      </main>
    </>
  );
}
