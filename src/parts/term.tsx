import './term.css';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Pressable } from '../ui/button';
import { Locked } from '../ui/contexts';
import { t } from '../ui/translate';

/** Opens the reference at a term of the glossary. There is none on paper, or on a screen that takes no taps. */
export const LookUp = createContext<((term: string) => void) | undefined>(undefined);

export interface TermProps<Id extends string> {
  /** Its id in the game's glossary. */
  id: Id;
  children: ComponentChildren;
}

/** A game term that leads to its meaning. It is a control, so it must not stand inside another. */
export function Term({ id, children }: TermProps<string>): VNode {
  const lookUp = useContext(LookUp);
  const locked = useContext(Locked);
  if (!lookUp || locked) return <>{children}</>;
  return (
    <Pressable class="term" role="link" aria-description={t('Opens the rules')} onPress={() => lookUp(id)}>
      {children}
    </Pressable>
  );
}
