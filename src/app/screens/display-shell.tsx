import { Maximize, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Values } from '../../client/values';
import { Button } from '../../ui/button';
import { Locked } from '../../ui/contexts';
import { t } from '../../ui/translate';
import { BehindStrip, GuestEffects, GuestStage, type ShellProps, Stopped, useGuestTable } from './shell';

export function DisplayShell(props: ShellProps): VNode {
  const { visit, cover, kit, stopped } = props;
  const table = useGuestTable(
    props,
    useMemo(() => new Values(), []),
  );
  // Not kept through a reload, after which a browser plays nothing until the next tap.
  const [loud, setLoud] = useState(false);
  if (stopped) {
    return (
      <div class="room-display">
        <Stopped>
          <BehindStrip visit={visit} />
        </Stopped>
      </div>
    );
  }
  return (
    <div class="room-display">
      <header class="top-bar guest-bar">
        <h1 class="sign one-line">{cover.title}</h1>
        <Button kind="ghost" icon={loud ? Volume2 : VolumeX} aria-pressed={loud} onPress={() => setLoud(!loud)}>
          {t('Play sounds here')}
        </Button>
        {document.fullscreenEnabled && (
          <Button
            kind="ghost"
            icon={Maximize}
            aria-label={t('Full screen')}
            onPress={() =>
              document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
            }
          />
        )}
      </header>
      <main class="page-body">
        <BehindStrip visit={visit} />
        <Locked.Provider value={true}>
          <GuestStage table={table}>
            <kit.Display table={table} />
          </GuestStage>
        </Locked.Provider>
      </main>
      <GuestEffects table={table} kit={kit} loud={loud} />
    </div>
  );
}
