/** Where Letter is the usual paper. Everywhere else it is A4. */
const LETTER_REGIONS = 'BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE'.split(' ');

export function paperFor(locale: string | undefined): 'letter' | 'a4' {
  const region = locale && new Intl.Locale(locale).maximize().region;
  return region && LETTER_REGIONS.includes(region) ? 'letter' : 'a4';
}
