/** What a phone and a display have in common. */
import { Hand, WifiOff } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { createTable, type Table } from '../../client/table';
import type { Values } from '../../client/values';
import type { Visit } from '../../client/visit';
import { type Refusal, refuse } from '../../engine/game';
import { msg } from '../../engine/message';
import type { GameCover, GameKit } from '../../parts/kit';
import { LiveEffects } from '../../parts/live-effects';
import { silence } from '../../platform/sound';
import { holdScreenAwake } from '../../platform/wake-lock';
import { ErrorBoundary } from '../../ui/error-boundary';
import { coverSecrets } from '../../ui/hold-to-reveal';
import { Problem } from '../../ui/notices';
import { rich } from '../../ui/rich';
import { t } from '../../ui/translate';
import { useGameLook } from '../accent';
import { feedback } from '../play/play-context';

export interface ShellProps {
  visit: Visit;
  cover: GameCover;
  kit: GameKit;
  stopped: boolean;
}

const tabletOnly = async (): Promise<Refusal> => refuse('forbidden', msg('Only the tablet can do that.'));

export function useGuestTable({ visit, cover }: ShellProps, drafts: Values): Table {
  useGameLook(cover);
  useEffect(holdScreenAwake, []);
  return useMemo(() => {
    const connection = {
      frame: visit.frame,
      now: visit.now,
      send: visit.send.bind(visit),
      undo: tabletOnly,
      redo: tabletOnly,
      viewOf: async () => visit.frame.peek().view,
    };
    return createTable(connection, drafts, feedback);
  }, [visit, drafts]);
}

export function BehindStrip({ visit }: Pick<ShellProps, 'visit'>): VNode | null {
  const trouble = visit.trouble.value;
  if (!trouble) return null;
  return (
    <div class="strip strip-problem behind">
      <WifiOff />
      <p role="alert">
        {trouble === 'no-host'
          ? rich('<b>This screen is behind.</b> It is waiting for the tablet.')
          : rich('<b>This screen is behind.</b> It is reconnecting.')}
      </p>
    </div>
  );
}

/** The game's own screen. If it throws, the next frame draws it again. */
export function GuestStage({ table, children }: { table: Table; children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary();
  const failedAt = error ? table.frame.peek() : undefined;
  useEffect(() => failedAt && table.frame.subscribe((frame) => frame !== failedAt && retry()), [failedAt, table]);
  const cause = error && String(error.message ?? error);
  return (
    <div class="stage">
      {error ? (
        <Problem>{msg('This screen broke. Use the tablet for now. The cause: {cause}', { cause })}</Problem>
      ) : (
        children
      )}
    </div>
  );
}

/** Banners and movements, and the table's sounds only if `loud`. */
export function GuestEffects({ table, kit, loud }: { table: Table; kit: GameKit; loud: boolean }): VNode {
  const staging = useMemo(() => (loud ? kit : { ...kit, sounds: undefined, LiveEffects: undefined }), [kit, loud]);
  return (
    <ErrorBoundary>
      <LiveEffects table={table} kit={staging} />
    </ErrorBoundary>
  );
}

/** It stands in place of the whole screen, and only the tablet lifts it. */
export function Stopped({ children }: { children?: ComponentChildren }): VNode {
  useLayoutEffect(() => {
    silence();
    coverSecrets();
  }, []);
  return (
    <main class="page-body guest-stopped">
      <div class="stop-words" role="status">
        <Hand />
        <h1 class="sign">{t('Take a breath')}</h1>
        <p>{t('Nobody has to say who pressed it, or why. People come before the game.')}</p>
        <p class="muted">{t('The game is stopped. It goes on from the tablet.')}</p>
      </div>
      {children}
    </main>
  );
}
