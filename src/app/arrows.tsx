/** Icons for buttons that point along the line, and so turn round in a right-to-left language. */
import { ArrowLeft, ChevronLeft, ChevronRight, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';

export const BackArrow = (): VNode => <ArrowLeft class="mirrored" />;
export const StepBackArrow = (): VNode => <ChevronLeft class="mirrored" />;
export const StepForwardArrow = (): VNode => <ChevronRight class="mirrored" />;
export const UndoArrow = (): VNode => <Undo2 class="mirrored" />;
export const RedoArrow = (): VNode => <Redo2 class="mirrored" />;
