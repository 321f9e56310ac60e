import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Screen } from '../../../../ui/screen';
import { matterAt } from '../matters/matters';
import type { AtTable } from '../table';
import { PowerBar } from './power-bar';
import { Roster } from './roster';
import { Store } from './store';

interface BunkerProps extends AtTable {
  /** What the whole room watches: the timer by day, the card by night. */
  children: ComponentChildren;
  prompt?: ComponentChildren;
  actions?: ComponentChildren;
}

/** A matter that must be settled takes the place of the people, and of the footer. */
export function Bunker({ table, children, ...foot }: BunkerProps): VNode {
  const view = table.view.value;
  const Matter = matterAt(view);
  const stage = useRef<HTMLDivElement>(null);
  // On a phone the screen scrolls, and what is new is at its top.
  useEffect(() => {
    stage.current?.parentElement?.scrollTo(0, 0);
  }, [view.phase, Matter]);
  return (
    <Screen class="gs-bunker" {...(Matter ? {} : foot)}>
      <div class="gs-stage" ref={stage}>
        {children}
      </div>
      <Store table={table} />
      <div class="gs-room">
        <PowerBar table={table} idle={Matter !== undefined} />
        {Matter ? <Matter table={table} /> : <Roster table={table} />}
      </div>
    </Screen>
  );
}
