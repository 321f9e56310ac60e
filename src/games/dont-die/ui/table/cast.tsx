import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { joined } from '../../../../engine';
import { Pressable, rich, t, translate, useDialog } from '../../../../ui';
import { MOODS } from '../../content/terms';
import { living, playerOf } from '../../rules/lookup';
import type { Character } from '../../rules/state';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { AssetLine, inSheetOrder } from '../parts/asset';
import { SIDE_NAMES } from '../parts/names';
import { FreshBlood, playersWithoutCharacter } from './newcomers';
import { SheetDialog } from './sheet-dialog';

/** Who plays a character, on which side if that is known, and as what. */
export function byline(view: View, { player, archetype }: Character): string {
  const { name, side } = playerOf(view, player);
  const parts = [name, side && SIDE_NAMES[side], archetype];
  // As the one item of a list, a right-to-left name cannot reorder its neighbours.
  return parts.flatMap((part) => (part ? translate(joined([part])) : [])).join(' · ');
}

interface CardProps {
  view: View;
  character: Character;
  /** How many cards share the table. */
  among: number;
  onOpen(): void;
}

function CharacterCard({ view, character, among, onOpen }: CardProps): VNode {
  const { name, fear } = character;
  const held = inSheetOrder(character.assets).filter((asset) => !asset.lost);
  const lines = among > 6 ? 4 : among > 4 ? 6 : 10;
  // Where they may not all fit, the best dice are the ones to see.
  if (among > 4) held.sort((a, b) => (b.sides ?? 0) - (a.sides ?? 0));
  const mood = translate(MOODS[view.characters.indexOf(character) % MOODS.length]);
  return (
    <article class="paper dd-card">
      <Pressable aria-label={t('{name}’s sheet', { name })} onPress={onOpen}>
        <span class="sign one-line" dir="auto">
          {name}
        </span>
      </Pressable>
      <p class="dd-card-about">
        <small class="muted one-line">{byline(view, character)}</small>
        {held.length > 2 && (
          <small class="dd-count muted">
            {t('{count, plural, one {# Asset} other {# Assets}}', { count: held.length })}
          </small>
        )}
      </p>
      {fear && <small class="harm one-line">{rich('Fear: {fear}', { fear })}</small>}
      <ul>
        {held.slice(0, lines).map((asset) => (
          <AssetLine key={asset.id} asset={asset} brief={among > 3} />
        ))}
        {among <= 4 && (
          <li class="dd-mood">
            <small class="eyebrow">{t('Mood')}</small> <span class="sign">{translate(mood)}</span>
          </li>
        )}
      </ul>
    </article>
  );
}

/** One row of up to four cards, or else two even rows. */
export const columnsFor = (cards: number): number => (cards <= 4 ? cards : Math.min(4, Math.ceil(cards / 2)));

export function Cast({ table }: AtTable): VNode {
  const view = table.view.value;
  const [sheet, open, close] = useDialog<string>();
  const alive = living(view);
  const count = alive.length + playersWithoutCharacter(view).length;
  // Drawing eight cards is slow, and most taps change none of them.
  const cards = useMemo(
    () =>
      alive.map((character) => (
        <CharacterCard
          key={character.id}
          view={view}
          character={character}
          among={count}
          onOpen={() => open(character.id)}
        />
      )),
    [view.characters, count, view.players.map(({ name, side }) => name + side).join()],
  );

  return (
    <section
      class="dd-cast scrolls"
      aria-label={t('Characters')}
      data-crowded={count > 4}
      data-roomy={count <= 3 && alive.every(({ assets }) => assets.length <= 3)}
      style={{ '--columns': columnsFor(count), '--upright-columns': count === 4 ? 2 : columnsFor(count) }}
    >
      {cards}
      <FreshBlood table={table} />
      {sheet && <SheetDialog table={table} who={sheet} onClose={close} />}
    </section>
  );
}
