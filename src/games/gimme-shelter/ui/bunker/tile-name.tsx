import type { VNode } from 'preact';
import { Fitted } from '../../../../ui/fitted';

export function TileName({ name }: { name: string }): VNode {
  return (
    <b class="gs-name" dir="auto">
      <Fitted text={name} />
    </b>
  );
}
