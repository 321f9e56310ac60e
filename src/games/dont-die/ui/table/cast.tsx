import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, useDialog } from '../../../../ui';
import { living } from '../../rules/lookup';
import type { AtTable } from '../at-table';
import { cardCount, columnsFor, FEW_CARDS, isRuled, uprightColumnsFor } from './cast-layout';
import { CharacterCard } from './character-card';
import { hintedCharacters } from './hints';
import { FreshBlood } from './newcomers';
import { SheetDialog } from './sheet-dialog';

export function Cast({ table }: AtTable): VNode {
  const view = table.view.value;
  const [sheet, open, close] = useDialog<string>();
  const alive = living(view);
  const count = cardCount(view);
  const waiting = hintedCharacters(view).map(({ id }) => id);
  const [columns, upright] = [columnsFor(count), uprightColumnsFor(count)];
  const ruled = isRuled(view);
  // Drawing eight cards is slow, and most taps change none of them.
  const cards = useMemo(
    () =>
      alive.map((character) => (
        <CharacterCard
          key={character.id}
          view={view}
          character={character}
          ruled={ruled}
          narrow={columns > 3}
          waiting={waiting.includes(character.id)}
          onOpen={() => open(character.id)}
        />
      )),
    [view.characters, view.ruleSet, count, waiting.join(), view.players.map(({ name, side }) => name + side).join()],
  );

  return (
    <section
      class="dd-cast scrolls"
      aria-label={t('Characters')}
      data-crowded={count > FEW_CARDS}
      style={{
        '--wide-columns': columns,
        '--wide-rows': Math.ceil(count / columns),
        '--upright-columns': upright,
        '--upright-rows': Math.ceil(count / upright),
        '--small-lines': Number(count <= FEW_CARDS) + Number(view.ruleSet.fears),
      }}
    >
      {cards}
      <FreshBlood table={table} />
      {sheet && <SheetDialog table={table} who={sheet} atTable onClose={close} />}
    </section>
  );
}
