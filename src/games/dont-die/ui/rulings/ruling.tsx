import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Pressable } from '../../../../ui/button';
import type { Command } from '../../rules/game';
import { type Closable, type Draft, draftFor, type GameTable } from '../at-table';
import { Form } from '../parts/form';

/** A correction to one thing, which lapses as soon as the table moves on. */
export function correction<Value>(table: GameTable, id: string, asItStands: Value): Draft<Value> {
  return draftFor(table, 'ruling', `${table.turn.value} ${id}`, asItStands);
}

interface RulingProps extends Closable {
  title: string;
  command: Command;
  size?: 'wide';
  children: ComponentChildren;
}

export function Ruling(props: RulingProps): VNode {
  return <Form {...props} action="Make the ruling" />;
}

/** A tile that opens something to correct. */
export function Entry({ detail, onPress, children }: { detail?: string; onPress(): void; children: string }): VNode {
  return (
    <Pressable class="choice" onPress={onPress}>
      <span class="choice-words">
        <b dir="auto">{children}</b> {detail && <small>{detail}</small>}
      </span>
      <ChevronRight />
    </Pressable>
  );
}
