import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { KIND_HEADINGS, KIND_HINTS, THEMES } from '../../content/terms';
import { fateWords } from '../../rules/characters';
import { ASSET_KINDS } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import type { Character, State } from '../../rules/state';
import { AssetLine } from './asset';
import { SIDE_NAMES } from './names';
import { Term } from './term';

export function Themes(): VNode {
  return (
    <ul class="row dd-themes" aria-label={t(/* The five phrases that a narrator can reach for. */ 'Themes')}>
      <li class="eyebrow">
        <Term id="theme">{t('Themes')}</Term>
      </li>
      {THEMES.map((theme, place) => (
        <li key={place} class="sign">
          {translate(theme)}
        </li>
      ))}
    </ul>
  );
}

/** A whole character sheet, as on paper. */
export function Sheet({ state, character }: { state: State; character: Character }): VNode {
  const { archetype, fear, fate, assets } = character;
  const { name, side } = playerOf(state, character.player);
  const facts = [
    { term: t('Archetype'), fact: translate(archetype) },
    { term: t('Player'), fact: name },
    { term: t('Fear'), fact: translate(fear) },
    { term: t('Faction'), fact: side && translate(SIDE_NAMES[side]) },
    { term: t(/* What became of a character. */ 'Fate'), fact: fate && translate(fateWords(state, fate)) },
  ];
  return (
    <div class="dd-sheet paper">
      <dl class="row dd-facts">
        {facts.map(
          ({ term, fact }, place) =>
            fact && (
              <div key={place}>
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
              <h3 class="eyebrow">
                <Term id={kind}>{translate(KIND_HEADINGS[kind])}</Term>
              </h3>
              <ul>
                {held.map((asset) => (
                  <AssetLine key={asset.id} asset={asset} />
                ))}
                {held.length === 0 && (
                  <li class="muted">
                    {t(/* The hint is such as "What you carry". */ '{hint}: none yet', { hint: KIND_HINTS[kind] })}
                  </li>
                )}
              </ul>
            </div>
          );
        })}
      </div>
      <Themes />
    </div>
  );
}
