/**
 * A release is named by its version, the time of its last commit and a hash of its code, as in
 * `0.1.0+20260131.0930-1a2b3c4`. One that was built without Git has no time.
 */

const hashOf = (release: string): string | undefined => release.split('-').at(-1);
const timeOf = (release: string): string | undefined => release.match(/\+([\d.]+)-/)?.[1];
const versionOf = (release: string): string => release.replace(/\+.*/, '');

/** Screens work together only if their code is the same. */
export const isSameBuild = (one: string, other: string): boolean => hashOf(one) === hashOf(other);

/** False where there is no telling. */
export function isOlder(one: string, other: string): boolean {
  const byVersion = versionOf(one).localeCompare(versionOf(other), 'en', { numeric: true });
  const [time, otherTime] = [timeOf(one), timeOf(other)];
  return byVersion ? byVersion < 0 : Boolean(time && otherTime && time < otherTime);
}
