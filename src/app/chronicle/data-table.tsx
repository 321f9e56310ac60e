import type { VNode } from 'preact';
import { language } from '../../ui/translate';

/** The first row is the headings. */
export function DataTable({ rows: [headings = [], ...body] }: { rows: (string | number)[][] }): VNode {
  const numbers = new Intl.NumberFormat(language.value.locale);
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row) => (
          <tr>
            {row.map((cell, column) => (
              <td data-heading={headings[column]}>
                {typeof cell === 'number' ? numbers.format(cell) : <bdi>{cell}</bdi>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
