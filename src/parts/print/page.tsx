import './print.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../../engine/message';
import { t } from '../../ui/translate';
import { fontSizeToFit, LINE_HEIGHT, type Room } from '../font-size';

/** The style that fits this text into a room measured in points. */
export function fitted(text: string, room: Room): { fontSize: string; lineHeight: number } {
  return { fontSize: `${fontSizeToFit(text, room)}pt`, lineHeight: LINE_HEIGHT };
}

interface PrintPageProps {
  class?: string;
  /** Lets long content run on over further pages. Otherwise it is exactly one page. */
  flows?: boolean;
  children: ComponentChildren;
}

/** A bare page, black on white, that fits both A4 and Letter. */
export function PrintPage({ class: extra = '', flows, children }: PrintPageProps): VNode {
  return <section class={`print-page ${flows ? 'print-page-flows' : ''} ${extra}`}>{children}</section>;
}

interface TitledPageProps extends PrintPageProps {
  game: { title: string; authors: Phrase };
  title: string;
  note?: string;
}

const TITLE_ROOM = { width: 260, height: 36, largest: 28, narrow: true };

/** A page under a heading that names the game and its authors. */
export function TitledPage({ game, title, note, children, ...page }: TitledPageProps): VNode {
  return (
    <PrintPage {...page}>
      <div class="print-head">
        <h2 class="sign" style={fitted(title, TITLE_ROOM)}>
          <bdi>{title}</bdi>
        </h2>
        <p>
          <b class="eyebrow">{note ? `${game.title} · ${note}` : game.title}</b>
          <small>{t('An unofficial aid for the game by {authors}', { authors: game.authors })}</small>
        </p>
      </div>
      {children}
    </PrintPage>
  );
}
