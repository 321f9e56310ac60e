import type { VNode } from 'preact';
import { Term as AnyTerm, type TermProps } from '../../../../parts/term';
import type { TermId } from '../../content/glossary';

/** Takes only the ids of this game's glossary. */
export const Term: (props: TermProps<TermId>) => VNode = AnyTerm;
