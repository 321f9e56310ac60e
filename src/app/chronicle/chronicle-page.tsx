import type { VNode } from 'preact';
import type { Figure } from '../../parts/kit';
import { t } from '../../ui/translate';
import { DataTable } from './data-table';
import type { GameRecord } from './record';

function Chart({ title, description, drawing, rows }: Figure): VNode {
  return (
    <figure>
      <h3>{title}</h3>
      <div
        role="img"
        aria-label={t(/* Describes a chart to a screen reader. */ '{title}. {description}', { title, description })}
      >
        {drawing}
      </div>
      <figcaption>{description}</figcaption>
      {rows && (
        <details>
          <summary>{t(/* The numbers behind a chart. */ 'The figures')}</summary>
          <DataTable rows={rows} />
        </details>
      )}
    </figure>
  );
}

/** Styled by chronicle.css alone, which travels with it into the HTML file. */
export function ChroniclePage({ record }: { record: GameRecord }): VNode {
  return (
    <article class="chronicle" style={{ '--mark': record.colour }}>
      <hgroup>
        <p>{record.byline}</p>
        <h1>
          <bdi>{record.title}</bdi>
        </h1>
      </hgroup>
      <p class="chronicle-verdict">
        <strong>{record.headline}</strong> {record.summary}
      </p>
      <h2>{t(/* Heads the characters of a finished game. */ 'The cast')}</h2>
      <ul class="chronicle-cast">
        {record.cast.map(({ name, role, fate, survived }) => (
          <li data-survived={survived}>
            <strong>
              <bdi>{name}</bdi>
            </strong>{' '}
            <small>{role}</small> <span>{fate}</span>
          </li>
        ))}
      </ul>
      {record.figures.length > 0 && <h2>{t(/* Heads the charts of a finished game. */ 'How it went')}</h2>}
      {record.figures.map((figure) => (
        <Chart key={figure.title} {...figure} />
      ))}
      <h2>{t('The story')}</h2>
      {record.chapters.map(({ title, paragraphs }) => (
        <section>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </section>
      ))}
      <p class="chronicle-credit">{record.credit}</p>
    </article>
  );
}
