import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LookUp } from '../../parts/term';
import { useDialog } from '../../ui/use-dialog';
import { RulesDialog } from '../dialogs/rules-dialog';
import type { InPlayProps } from './play-context';

/** Opens the reference for any `Term` inside it, on top of whatever dialog the term is in. */
export function TermLookup({ play: { cover, kit }, children }: InPlayProps & { children: ComponentChildren }): VNode {
  const [term, open, close] = useDialog<string>();
  // The same function each time, so that a tap elsewhere does not draw every term again.
  const lookUp = useMemo(() => open, []);
  return (
    <LookUp.Provider value={lookUp}>
      {children}
      {term !== undefined && <RulesDialog cover={cover} kit={kit} term={term} onClose={close} />}
    </LookUp.Provider>
  );
}
