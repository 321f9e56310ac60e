import { RefreshCw, Share } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { Table } from '../../table/table';
import { Button } from '../../ui/button';
import { Locked } from '../../ui/contexts';
import { tell } from '../../ui/notices';
import { exportLog } from '../files/exporting';
import { WayOut } from '../way-out';
import type { Sitting } from './sitting';

/** For a part that the game can do without: if it throws, it says so and steps aside. */
export function Quietly({ children, onFault }: { children: ComponentChildren; onFault?(): void }): ComponentChildren {
  const [error] = useErrorBoundary((fault) => {
    tell(`Part of the screen broke, but the game is safe. The cause: ${fault.message ?? fault}`);
    onFault?.();
  });
  return error ? null : children;
}

/** The game's own screen. If it throws, the bar above still has Undo, and this offers an export. */
export function Stage({ sitting: { game, kit }, table }: { sitting: Sitting; table: Table }): VNode {
  const [error, retry] = useErrorBoundary();
  const failedAt = error ? table.turn.peek() : undefined;
  useEffect(
    () => (failedAt === undefined ? undefined : table.turn.subscribe((turn) => turn !== failedAt && retry())),
    [failedAt, table],
  );
  if (error) {
    const afresh = (): void => {
      game.drafts.clear();
      retry();
    };
    const problem = `Nothing is lost. Undo, in the bar above, goes back a step. The cause: ${error.message ?? error}`;
    return (
      <WayOut title="This screen broke" problem={problem}>
        <Button big icon={Share} onPress={() => exportLog(game.log)}>
          Export
        </Button>
        <Button kind="main" icon={RefreshCw} onPress={afresh}>
          Draw it again
        </Button>
      </WayOut>
    );
  }
  const locked = !table.playable.value;
  return (
    <Locked.Provider value={locked}>
      <div class="stage" data-locked={locked || undefined}>
        <kit.Screen table={table} />
      </div>
    </Locked.Provider>
  );
}
