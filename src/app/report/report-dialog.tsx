import '../chronicle/chronicle.css';
import { useSignal } from '@preact/signals';
import { FileCode, FileSpreadsheet, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useAnswer } from '../../client/use-answer';
import { msg } from '../../engine/message';
import { playtestOf } from '../../engine/playtest';
import { findLog } from '../../host/open-game';
import { fileName } from '../../platform/share';
import { restore } from '../../storage/restore';
import { Button } from '../../ui/button';
import { Switch } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { language, t } from '../../ui/translate';
import { embeddedFont, htmlFile } from '../chronicle/html-file';
import { coverOf } from '../covers';
import { Parcel } from '../files/parcel';
import { ParcelWays } from '../files/parcel-ways';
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
  const font = useMemo(embeddedFont, []);
  const withNames = useSignal(false);
  const parcel = useSignal<Parcel | undefined>(undefined);
  const report = useMemo(() => reportOf(sources ?? [], withNames.value), [sources, withNames.value, language.value]);
  const page = useMemo(() => <ReportPage report={report} />, [report]);
  const keep = (extension: string, type: string, text: string): void => {
    parcel.value = new Parcel({ name: fileName(report.title, extension), type, text }).send();
  };
  const putAway = (): void => {
    parcel.value = undefined;
  };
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
          <>
            {parcel.value && <ParcelWays parcel={parcel.value} onClose={putAway} />}
            <Button big icon={FileSpreadsheet} onPress={() => keep('csv', 'text/csv', reportCsv(report))}>
              {t('Save as CSV')}
            </Button>
            <Button big icon={FileText} onPress={() => keep('md', 'text/markdown', reportMarkdown(report))}>
              {t('Save as Markdown')}
            </Button>
            <Button
              kind="main"
              icon={FileCode}
              onPress={async () =>
                keep('html', 'text/html', htmlFile(report.title, <ReportPage report={report} />, await font))
              }
            >
              {t('Save as a web page')}
            </Button>
          </>
        )
      }
    >
      {!sources && <p role="status">{t('Reading the games…')}</p>}
      <Problem>
        {unread > 0
          ? msg(
              '{count, plural, one {# game is unreadable and left out.} other {# games are unreadable and left out.}}',
              {
                count: unread,
              },
            )
          : undefined}
      </Problem>
      {ready && (
        <>
          <Switch
            on={withNames.value}
            detail={t('Ask them first. Lines and veils are never in a report.')}
            onChange={(on) => {
              withNames.value = on;
              putAway();
            }}
          >
            {t('Include the players’ names')}
          </Switch>
          {page}
        </>
      )}
    </Dialog>
  );
}
