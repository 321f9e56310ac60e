/** Where Letter is the usual paper. Everywhere else it is A4. */
const LETTER_REGIONS = 'BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE'.split(' ');

export function paperFor(locale: string): 'letter' | 'a4' {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4';
}
