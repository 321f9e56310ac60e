import type { VNode } from 'preact';
import { Screen } from '../../../ui';
import type { AtTable } from './at-table';
import { Clock } from './parts/meters';

export function ClockAlone({ table }: AtTable): VNode {
  return (
    <Screen>
      <Clock view={table.view.value} />
    </Screen>
  );
}
