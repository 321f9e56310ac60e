import '../styles/display.css';
import { KeyRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t, translate } from '../../../../ui';
import { motionInWords } from '../../rules/polls';
import { FamilyGrid } from '../bunker/people-grid';
import { PersonTile } from '../bunker/person-tile';
import { Controller } from '../bunker/power-bar';
import { Store } from '../bunker/store';
import { Fates } from '../ending/fates';
import { landingInWords } from '../ending/landing';
import { CardTable, fatesDraft } from '../ending/last-cards';
import { turnoutOf } from '../phone/poll-count';
import type { AtTable } from '../table';
import { CardFace, chapterOf, TimeLeft } from './moment';
import { pressingNews, quietNews } from './news';

/** How long the last card lies face up before the fates take its place. */
const LAST_CARD_MS = 8000;

function Ending({ table }: AtTable): VNode {
  const view = table.view.value;
  const over = view.phase === 'over';
  useLayoutEffect(() => {
    const fates = fatesDraft(table);
    if (!over) return fates.set({ shown: false });
    const timer = window.setTimeout(() => fates.set({ shown: true }), LAST_CARD_MS);
    return () => clearTimeout(timer);
  }, [over, table]);
  return (
    <div class="stage gs-display-end">
      {over ? <Fates table={table} /> : <CardTable view={view} prompt="" actions={null} />}
    </div>
  );
}

function Stage({ table }: AtTable): VNode {
  const view = table.view.value;
  const { clock, card, lastCard, poll } = view;
  const news = translate(pressingNews(view) ?? (poll && motionInWords(view, poll.motion)));
  const beside = Boolean(news || lastCard);
  const ruled = landingInWords(view);
  return (
    <div class="panel gs-display-stage" data-crowded={beside}>
      <h2 class="sign">{chapterOf(view)}</h2>
      {clock && <TimeLeft table={table} clock={clock} />}
      {clock && ruled && <b class="accent">{translate(ruled)}</b>}
      {news ? (
        <p class="gs-display-news">
          <b>{news}</b> {poll && <small>{turnoutOf(view, poll)}</small>}
        </p>
      ) : clock ? (
        lastCard && <CardFace view={view} drawn={lastCard} brief />
      ) : card ? (
        <CardFace view={view} drawn={card} />
      ) : (
        <p class="gs-display-news">{translate(quietNews(view))}</p>
      )}
    </div>
  );
}

export function Display({ table }: AtTable): VNode {
  const view = table.view.value;
  if (view.phase === 'ending' || view.phase === 'over') return <Ending table={table} />;
  const lines = view.characters.length <= 6 ? 2 : 0;
  return (
    <div class="gs-display">
      <Stage table={table} />
      {view.phase !== 'deal' && <Store table={table} />}
      <div class="gs-room stack">
        <p class="gs-display-keeper">
          <KeyRound class="accent" /> <Controller view={view} />
        </p>
        <FamilyGrid view={view} label={t('Everyone, by family')}>
          {(person) => <PersonTile key={person.id} view={view} person={person} lines={lines} />}
        </FamilyGrid>
      </div>
    </div>
  );
}
