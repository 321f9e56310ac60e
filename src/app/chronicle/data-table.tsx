import type { VNode } from 'preact';
import { language } from '../../ui/translate';

/** A column is as wide as its widest word, unless that is longer than this allows. */
const LONG_WORD = /\S{11}/;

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
              <td data-heading={headings[column]} class={LONG_WORD.test(String(cell)) ? 'long-word' : undefined}>
                {typeof cell === 'number' ? numbers.format(cell) : <bdi>{cell}</bdi>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
