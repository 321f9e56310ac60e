import { Hand, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Values } from '../../client/values';
import type { Visit } from '../../client/visit';
import { listed, msg, sentences } from '../../engine/message';
import type { Seated } from '../../engine/roster';
import { Button } from '../../ui/button';
import { DialogExtras } from '../../ui/contexts';
import { announce, Problem } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import { SettingsDialog } from '../dialogs/settings-dialog';
import { storeFor } from '../stored-values';
import { BehindStrip, GuestEffects, GuestStage, type ShellProps, Stopped, useGuestTable } from './shell';

/** It stays until it is answered, so a phone that was locked at the time still tells its owner. */
function TakenBack({ visit }: { visit: Visit }): VNode | null {
  const unread = visit.frame.value.takenBack?.filter(({ seq }) => seq > visit.memory.value.read) ?? [];
  const last = unread.at(-1);
  if (!last) return null;
  return (
    <div class="strip">
      <p role="alert">
        {t(
          /* {moves} are labels that also follow “Undo”. */ 'The table went back a step, and that took back {moves}.',
          {
            moves: listed(unread.map(({ label }) => label)),
          },
        )}
      </p>
      <Button onPress={() => visit.remember({ read: last.seq })}>{t('Understood')}</Button>
    </div>
  );
}

function useDrafts(visit: Visit): Values {
  const drafts = useMemo(() => new Values(), []);
  useLayoutEffect(() => {
    const attached = drafts.attach(storeFor(`phone/${visit.memory.peek().token}/`));
    return () => void attached.then((detach) => detach());
  }, [visit, drafts]);
  return drafts;
}

export function PhoneShell({ seat, ...props }: ShellProps & { seat: Seated }): VNode {
  const { visit, kit, stopped } = props;
  const table = useGuestTable(props, useDrafts(visit));
  const [inSettings, setInSettings] = useState(false);
  useEffect(
    () => table.frame.subscribe(({ lines }) => lines.length && announce(translate(sentences(...lines)))),
    [table],
  );
  if (stopped || visit.stopping.value) {
    return (
      <Stopped>
        {!stopped && visit.trouble.value ? (
          <Problem>{msg('This phone cannot reach the tablet yet. Say “stop”, or press Stop there.')}</Problem>
        ) : (
          <BehindStrip visit={visit} />
        )}
      </Stopped>
    );
  }
  const stop = (
    <Button quick kind="outline" class="keeps-words stop" icon={Hand} onPress={() => visit.stop()}>
      {t('safety::Stop')}
    </Button>
  );
  return (
    <DialogExtras.Provider value={stop}>
      <header class="top-bar guest-bar">
        <h1 class="sign one-line">
          <bdi>{translate(seat.name)}</bdi>
        </h1>
        <Button kind="ghost" icon={Settings} aria-label={t('Settings')} onPress={() => setInSettings(true)} />
        {stop}
      </header>
      <main class="page-body phone">
        <BehindStrip visit={visit} />
        <TakenBack visit={visit} />
        <GuestStage table={table}>
          <kit.Phone table={table} player={seat.id} />
        </GuestStage>
      </main>
      <GuestEffects table={table} kit={kit} loud={false} />
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </DialogExtras.Provider>
  );
}
