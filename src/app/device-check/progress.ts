import * as v from 'valibot';
import { preference } from '../../client/preference';

/** What was found with another release says nothing of this one. */
const Progress = v.object({
  release: v.literal(import.meta.env.RELEASE),
  answers: v.record(v.string(), v.optional(v.boolean())),
  /** The trial whose siren is to come, and when. */
  due: v.optional(v.object({ trial: v.string(), at: v.number() })),
});
type Progress = v.InferOutput<typeof Progress>;

/** How far the check has come. It is stored, since the trials close the app and put the device to sleep. */
export const progress = preference<Progress>('device-check', (stored) => v.is(Progress, stored), {
  release: import.meta.env.RELEASE,
  answers: {},
});

export function note(change: Partial<Progress>): void {
  progress.value = { ...progress.value, ...change };
}
