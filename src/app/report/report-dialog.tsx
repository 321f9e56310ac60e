import '../chronicle/chronicle.css';
import { useSignal } from '@preact/signals';
import { FileSpreadsheet } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useAnswer } from '../../client/use-answer';
import { msg } from '../../engine/message';
import { playtestOf } from '../../engine/playtest';
import { findLog } from '../../host/saver';
import { restore } from '../../storage/restore';
import { Button } from '../../ui/button';
import { Switch } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { language, t } from '../../ui/translate';
import { SaveButtons } from '../chronicle/save-buttons';
import { coverOf } from '../covers';
import { kitOf } from '../kits';
import { reportOf, type Source } from './report';
import { reportCsv, reportMarkdown } from './report-files';
import { ReportPage } from './report-page';

/** It only reads, so a game that another tab is playing stays there. */
async function sourceOf(id: string): Promise<Source | undefined> {
  const log = await findLog(id);
  const cover = log && coverOf(log.row.game);
  const kit = cover && (await kitOf(cover.id));
  if (!log || !cover || !kit) return undefined;
  const { timeline, problem } = restore(kit.rules, log.entries);
  if (!timeline.steps.length) return undefined;
  return { row: log.row, cover, kit, playtest: playtestOf(kit, timeline), partial: problem !== undefined };
}

/** One at a time, so that the page stays alive and holds one timeline at most. */
async function sourcesOf(ids: readonly string[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const id of ids) {
    const source = await sourceOf(id).catch(() => undefined);
    if (source) sources.push(source);
  }
  return sources;
}

export function ReportDialog({ ids, onClose }: { ids: readonly string[]; onClose(): void }): VNode {
  const sources = useAnswer(() => sourcesOf(ids), [ids.join()]);
  const withNames = useSignal(false);
  const report = useMemo(() => reportOf(sources ?? [], withNames.value), [sources, withNames.value, language.value]);
  const page = useMemo(() => <ReportPage report={report} />, [report]);
  const unread = sources ? ids.length - sources.length : 0;
  const ready = Boolean(sources?.length);
  return (
    <Dialog
      title={report.title}
      size="full"
      class="report-dialog"
      onClose={onClose}
      actions={
        ready && (
          // The key drops a file that was made with the names, or without them, when that changes.
          <SaveButtons
            key={withNames.value}
            title={report.title}
            page={() => <ReportPage report={report} />}
            markdown={() => reportMarkdown(report)}
            first={(save) => (
              <Button big icon={FileSpreadsheet} onPress={() => save('csv', 'text/csv', reportCsv(report))}>
                {t('Save as CSV')}
              </Button>
            )}
          />
        )
      }
    >
      {!sources && <p role="status">{t('Reading the games…')}</p>}
      <Problem>
        {unread > 0
          ? msg(
              '{count, plural, one {# game is unreadable and left out.} other {# games are unreadable and left out.}}',
              { count: unread },
            )
          : undefined}
      </Problem>
      {ready && (
        <>
          <Switch
            on={withNames.value}
            detail={t('Ask them first. Lines and veils are never in a report.')}
            onChange={(on) => (withNames.value = on)}
          >
            {t('Include the players’ names')}
          </Switch>
          {page}
        </>
      )}
    </Dialog>
  );
}
