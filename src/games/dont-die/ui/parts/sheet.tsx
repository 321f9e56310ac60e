import type { VNode } from 'preact';
import { translate } from '../../../../ui';
import { KIND_HEADINGS, KIND_HINTS, MOODS } from '../../content/terms';
import { fateWords } from '../../rules/characters';
import { ASSET_KINDS } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import type { Character, State } from '../../rules/state';
import { AssetLine } from './asset';

export function Moods(): VNode {
  return (
    <ul class="row dd-moods" aria-label="The mood">
      <li class="eyebrow">Mood</li>
      {MOODS.map((mood) => translate(mood)).map((mood) => (
        <li key={mood} class="sign">
          {mood}
        </li>
      ))}
    </ul>
  );
}

/** A whole character sheet, as on paper. */
export function Sheet({ state, character }: { state: State; character: Character }): VNode {
  const { archetype, fear, fate, assets } = character;
  const { name, side } = playerOf(state, character.player);
  const facts = { Archetype: archetype, Player: name, Fear: fear, Faction: side, Fate: fate && fateWords(state, fate) };
  return (
    <div class="dd-sheet paper">
      <dl class="row dd-facts">
        {Object.entries(facts).map(
          ([term, fact]) =>
            fact && (
              <div key={term}>
                <dt class="eyebrow">{term}</dt>
                <dd dir="auto">{fact}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="tiles dd-kinds">
        {ASSET_KINDS.map((kind) => {
          const held = assets.filter((asset) => asset.kind === kind);
          return (
            <div key={kind}>
              <h3 class="eyebrow">{translate(KIND_HEADINGS[kind])}</h3>
              <ul>
                {held.map((asset) => (
                  <AssetLine key={asset.id} asset={asset} headed />
                ))}
                {held.length === 0 && <li class="muted">{translate(KIND_HINTS[kind])}: none yet</li>}
              </ul>
            </div>
          );
        })}
      </div>
      <Moods />
    </div>
  );
}
