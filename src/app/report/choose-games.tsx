import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { joined, listed, msg } from '../../engine/message';
import { lazyScreen } from '../../parts/lazy-screen';
import type { GameRow } from '../../storage/database';
import { Button } from '../../ui/button';
import { Choice, toggled } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { t, translate } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { dayOf } from '../../ui/when';
import { coverOf } from '../covers';

export const LazyReport = lazyScreen(async () => (await import('./report-dialog')).ReportDialog);

/** Offers the games that the library lists, so its search and its filters narrow the choice. */
export function ChooseGames({ rows, onClose }: { rows: GameRow[]; onClose(): void }): VNode {
  const [step, open, close] = useDialog<'report'>();
  const picks = useSignal<string[]>([]);
  const pick = (ids: string[]): void => {
    picks.value = ids;
  };
  const all = rows.map(({ id }) => id);
  const chosen = all.filter((id) => picks.value.includes(id));
  const hasAll = chosen.length === all.length;
  return (
    <>
      <Dialog
        title={t('Which games?')}
        size="wide"
        onClose={onClose}
        actions={
          <>
            <Button big onPress={() => pick(hasAll ? [] : all)}>
              {hasAll ? t('Choose none') : t('Choose all')}
            </Button>
            <Button
              kind="main"
              blocked={chosen.length ? undefined : msg('Choose at least one game.')}
              onPress={() => open('report')}
            >
              {t('{count, plural, =0 {Make the report} one {Report on # game} other {Report on # games}}', {
                count: chosen.length,
              })}
            </Button>
          </>
        }
      >
        {rows.map(({ id, game, title, startedAt, progress, players, sample }) => (
          <Choice
            key={id}
            chosen={chosen.includes(id)}
            detail={translate(joined([coverOf(game)?.title ?? game, dayOf(startedAt), progress, listed(players, 4)]))}
            onPress={() => pick(toggled(chosen, id))}
          >
            {translate(sample ? joined([title, msg('Sample')]) : title)}
          </Choice>
        ))}
      </Dialog>
      {step === 'report' && <LazyReport ids={chosen} onClose={close} />}
    </>
  );
}
