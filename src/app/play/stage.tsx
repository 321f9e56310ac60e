import { RefreshCw, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { Table } from '../../client/table';
import { msg } from '../../engine/message';
import { Button } from '../../ui/button';
import { Locked } from '../../ui/contexts';
import { t } from '../../ui/translate';
import { ErrorScreen } from '../error-screen';
import { exportLog } from '../files/exporting';
import type { InPlayProps } from './play-context';
import { TermLookup } from './term-lookup';

/** The game's own screen. If it throws, the bar above still has Undo, and this offers an export. */
export function Stage({ play, table }: InPlayProps & { table: Table }): VNode {
  const { connection, drafts, kit, lessonStrip } = play;
  const [error, retry] = useErrorBoundary();
  const failedAt = error ? table.turn.peek() : undefined;
  useEffect(
    () => (failedAt === undefined ? undefined : table.turn.subscribe((turn) => turn !== failedAt && retry())),
    [failedAt, table],
  );
  if (error) {
    const afresh = (): void => {
      drafts.clear();
      retry();
    };
    const problem = msg(
      /* {cause} is technical, and in English. */ 'Nothing is lost. Undo, in the bar above, goes back a step. The cause: {cause}',
      { cause: String(error.message ?? error) },
    );
    return (
      <ErrorScreen title={t('This screen broke')} problem={problem}>
        {!lessonStrip && (
          <Button big icon={Share} onPress={async () => exportLog(await connection.log())}>
            {t(/* A verb, on a button. */ 'Export')}
          </Button>
        )}
        <Button kind="main" icon={RefreshCw} onPress={afresh}>
          {t(/* “It” is the screen. */ 'Draw it again')}
        </Button>
      </ErrorScreen>
    );
  }
  const locked = !table.playable.value;
  return (
    <Locked.Provider value={locked}>
      <div class="stage" data-locked={locked || undefined}>
        <TermLookup play={play}>
          <kit.Screen table={table} />
        </TermLookup>
      </div>
    </Locked.Provider>
  );
}
