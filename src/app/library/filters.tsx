import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Phrase } from '../../engine/message';
import { Choice } from '../../ui/choice';
import { Field } from '../../ui/field';
import { translate } from '../../ui/translate';

const PAGE = 20;

/** What a list of games or of packs is narrowed to, and how much of it is shown. */
interface Filter {
  shelf: number;
  query: string;
  most: number;
  change(to: { shelf: number } | { query: string }): void;
  showMore(): void;
}

export function useFilter(firstShelf = 0): Filter {
  const filter = useSignal({ shelf: firstShelf, query: '', most: PAGE });
  return {
    ...filter.value,
    change: (to) => (filter.value = { ...filter.value, ...to, most: PAGE }),
    showMore: () => (filter.value = { ...filter.value, most: filter.value.most + 2 * PAGE }),
  };
}

interface FiltersProps<Item> {
  filter: Filter;
  shelves: readonly { name: Phrase; holds(item: Item): boolean }[];
  /** Undefined until storage has answered. */
  items: readonly Item[] | undefined;
  searchLabel: string;
}

export function Filters<Item>({ filter, shelves, items, searchLabel }: FiltersProps<Item>): VNode {
  return (
    <div class="library-filters">
      {shelves.map(({ name, holds }, shelf) => (
        <Choice key={shelf} chosen={shelf === filter.shelf} onPress={() => filter.change({ shelf })}>
          {translate(name)} <span class="muted">{items?.filter(holds).length}</span>
        </Choice>
      ))}
      <Field
        label={searchLabel}
        quietLabel
        placeholder={searchLabel}
        value={filter.query}
        onChange={(query) => filter.change({ query })}
      />
    </div>
  );
}
