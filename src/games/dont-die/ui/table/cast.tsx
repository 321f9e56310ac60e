import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, useDialog } from '../../../../ui';
import { living } from '../../rules/lookup';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { CharacterCard, heldBy } from './character-card';
import { hintedCharacters } from './hints';
import { FreshBlood, playersWithoutCharacter } from './newcomers';
import { SheetDialog } from './sheet-dialog';

export const FEW_CARDS = 4;
const MOST_RULED_LINES = 3;

export const cardCount = (view: View): number => living(view).length + playersWithoutCharacter(view).length;

/** Few cards with few Assets have room for ruled lines. */
export const isRuled = (view: View): boolean =>
  cardCount(view) <= FEW_CARDS && living(view).every((character) => heldBy(character).length <= MOST_RULED_LINES);

/** One row of up to four cards, or else two even rows. */
export const columnsFor = (cards: number): number => (cards <= 4 ? cards : Math.min(4, Math.ceil(cards / 2)));

/** An upright tablet is too narrow for a row of four. */
const uprightColumnsFor = (cards: number): number => (cards === 4 ? 2 : columnsFor(cards));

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
