import { ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { required, whole } from '../../../../engine';
import { Button, Dialog, guardTaps, Screen, t, translate } from '../../../../ui';
import { briefingFor } from '../../content/briefing';
import type { AtTable, Closable, GameTable } from '../at-table';
import { Picture } from './pictures';

const FIELDS = { offered: v.boolean(), page: whole(0, 20) };

/** Only setup leaves this draft, so no imported, sample or older game opens at the briefing. */
export const BRIEFING_OFFERED = { briefing: { offered: true } };

const briefingDraft = (table: GameTable): Draft<{ offered: boolean; page: number }> =>
  table.draft({ key: 'briefing', moment: 0, fields: FIELDS, initial: { offered: false, page: 0 } });

export function briefingIsDue(table: GameTable): boolean {
  const { ending, rolls, round, scenes } = table.view.value;
  const beginning = !ending && rolls === 0 && round === 0 && scenes === 0;
  return beginning && table.playable.value && briefingDraft(table).value.offered;
}

const BackIcon = (): VNode => <ChevronLeft class="mirrored" />;

/** The page that the table has reached, and the buttons that turn it. */
function reading({ table }: AtTable, onDone?: () => void): { page: number; last: boolean; body: VNode; turns: VNode } {
  const view = table.view.value;
  const draft = briefingDraft(table);
  const pages = briefingFor(view);
  const page = Math.min(draft.value.page, pages.length - 1);
  const { id, title, paragraphs } = required(pages[page], 'a page');
  const last = page === pages.length - 1;
  const turnTo = (to: number): void => {
    guardTaps();
    draft.set({ page: to });
  };
  const finish = (): void => {
    leave(table);
    onDone?.();
  };
  const body = (
    <div class="dd-briefing">
      <div class="paper stack dd-briefing-words" aria-live="polite">
        <p class="eyebrow">{t('Read aloud: {page} of {pages}', { page: page + 1, pages: pages.length })}</p>
        <h2 class="sign">{translate(title)}</h2>
        {paragraphs.map((paragraph, at) => (
          <p key={at}>{translate(paragraph)}</p>
        ))}
      </div>
      <Picture page={id} view={view} />
    </div>
  );
  const turns = (
    <>
      {page > 0 && <Button big icon={BackIcon} aria-label={t('Previous page')} onPress={() => turnTo(page - 1)} />}
      <Button key="on" kind="main" onPress={last ? finish : () => turnTo(page + 1)}>
        {last ? t('We are ready') : t('Next page')}
      </Button>
    </>
  );
  return { page, last, body, turns };
}

function leave(table: GameTable): void {
  guardTaps();
  briefingDraft(table).clear();
}

/** The first screen of a new game. */
export function BriefingScreen({ table }: AtTable): VNode {
  const { page, last, body, turns } = reading({ table });
  return (
    <Screen
      showing={[page]}
      prompt={page === 0 && <b>{t('New to the game? The rules take two minutes.')}</b>}
      actions={
        <>
          {!last && (
            <Button big kind="ghost" onPress={() => leave(table)}>
              {t('Skip the briefing')}
            </Button>
          )}
          {turns}
        </>
      }
    >
      {body}
    </Screen>
  );
}

/** The same from the menu, for a latecomer. Closed halfway, it keeps its place. */
export function BriefingDialog({ table, onClose }: Closable): VNode {
  const { body, turns } = reading({ table }, onClose);
  return (
    <Dialog title={t('Briefing')} size="full" actions={turns} onClose={onClose}>
      {body}
    </Dialog>
  );
}
