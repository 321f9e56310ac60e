import type { VNode } from 'preact';
import { DataTable } from '../chronicle/data-table';
import type { Report } from './report';

/** Styled by chronicle.css alone, which travels with it into the HTML file. */
export function ReportPage({ report: { title, caveats, parts } }: { report: Report }): VNode {
  return (
    <article class="chronicle report" style={{ '--mark': parts[0]?.colour }}>
      <h1>{title}</h1>
      <p>{caveats.join(' ')}</p>
      {parts.map((part) => (
        <div key={part.title} style={{ '--mark': part.colour }}>
          <h2>{part.title}</h2>
          {part.tables.map((table) => (
            <figure key={table.title}>
              <h3>{table.title}</h3>
              <DataTable rows={table.rows} />
              {table.about && <figcaption>{table.about}</figcaption>}
            </figure>
          ))}
          <p class="chronicle-credit">{part.credit}</p>
        </div>
      ))}
    </article>
  );
}
