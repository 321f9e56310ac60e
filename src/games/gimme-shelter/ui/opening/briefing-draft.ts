import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { whole } from '../../../../engine';
import type { ShelterTable } from '../table';

/** How far the briefing has got. `briefed` names the Prepper who has had the tablet. */
export function briefingDraft(table: ShelterTable): Draft<{ reading: boolean; briefed: string; page: number }> {
  return table.draft({
    key: 'briefing',
    moment: JSON.stringify(table.view.value.deal ?? null),
    fields: { reading: v.boolean(), briefed: v.string(), page: whole(0, 9) },
    initial: { reading: false, briefed: '', page: 0 },
  });
}
