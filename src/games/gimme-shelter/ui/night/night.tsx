import type { VNode } from 'preact';
import { matterAt } from '../matters/matters';
import { sirenShowing } from '../sound/alarm';
import type { AtTable } from '../table';
import { AfterSupper } from './after-supper';
import { Rations } from './rations';
import { SirenScreen } from './siren-screen';

export function Night({ table }: AtTable): VNode {
  const view = table.view.value;
  if (view.phase !== 'rations') return <AfterSupper table={table} />;
  if (sirenShowing.value && table.replayedAt.value === undefined) return <SirenScreen day={view.day} />;
  return matterAt(view) ? <AfterSupper table={table} /> : <Rations table={table} />;
}
