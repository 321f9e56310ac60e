import { expect, test } from 'vitest';
import { paperFor } from '../../src/parts/print/paper';

test.each([
  ['en-US', 'letter'],
  ['en-GB', 'a4'],
  ['es-MX', 'letter'],
  ['es', 'a4'],
  ['fr-CA', 'letter'],
  ['ja', 'a4'],
])('a browser set to %s prints on %s', (locale, paper) => expect(paperFor(locale)).toBe(paper));
