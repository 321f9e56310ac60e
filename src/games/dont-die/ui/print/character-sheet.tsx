import type { VNode } from 'preact';
import { isolate } from '../../../../engine';
import { Box, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { KIND_HEADINGS, KIND_HINTS } from '../../content/terms';
import { fateWords } from '../../rules/characters';
import { ASSET_KINDS, type AssetKind } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import type { Asset, Character, State } from '../../rules/state';
import { AssetDie, AssetLine, Dots } from '../parts/asset';
import { Moods } from '../parts/sheet';
import { upTo } from './track';

const LINES = 5;

const blank = (kind: AssetKind): Asset => ({
  id: '',
  kind,
  name: '',
  charges: 0,
  marks: 0,
  lost: false,
  achieved: false,
});

export function CharacterSheet({ of }: { of?: { state: State; character: Character } }): VNode {
  const { name, archetype, fear, fate, assets = [] } = of?.character ?? {};
  const player = of && playerOf(of.state, of.character.player);
  return (
    <TitledPage game={ABOUT} title={name ?? 'Survivor'} flows={of !== undefined}>
      <div>
        <div class="print-row">
          <Write label="Name">{`${isolate(name ?? '')}${of && fate ? ` (${translate(fateWords(of.state, fate))})` : ''}`}</Write>
          <Write label="Player">{[player && isolate(player.name), player?.side].filter(Boolean).join(', ')}</Write>
        </div>
        <div class="print-row">
          <Write label="Archetype">{archetype}</Write>
          <Write label="Fear (Hardcore)">{fear}</Write>
        </div>
      </div>
      <div class="print-grid">
        {ASSET_KINDS.map((kind) => {
          const held = assets.filter((asset) => asset.kind === kind);
          return (
            <Box key={kind} title={translate(KIND_HEADINGS[kind])} hint={translate(KIND_HINTS[kind])}>
              <ul>
                {held.map((asset) => (
                  <AssetLine key={asset.id} asset={asset} headed />
                ))}
                {upTo(LINES - held.length).map((line) => (
                  <li key={line} class="dd-asset">
                    <AssetDie />
                    <span class="dd-asset-name" />
                    <Dots asset={blank(kind)} />
                  </li>
                ))}
              </ul>
            </Box>
          );
        })}
        <Box title="Remember">
          <ul class="dd-reminders">
            <li>Roll a free d6 and one Asset of each kind. Each 4 or more beats a Danger.</li>
            <li>Burn a Charge to reroll that die. A third Charge raises it, or brings a related d6.</li>
            <li>Devolve: d10, d8, d6, d4, lost.</li>
            <li>A Failure is a d6 at mark 2, a d8 at 5 and a d10 at 8.</li>
            <li>Never ask for a Hero die.</li>
          </ul>
        </Box>
      </div>
      <Moods />
    </TitledPage>
  );
}
