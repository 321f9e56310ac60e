import type { VNode } from 'preact';
import type { Pack } from '../../../../engine';
import { Box, Lines, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { type PackContent, scenarioOf } from '../../content/pack-format';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { settingWords } from '../../rules/setup';
import { CharacterSheet } from './character-sheet';

export function ReadyCharacters({ pack }: { pack: Pack<PackContent> }): VNode {
  return (
    <>
      {pack.content.cast.map((concept, seat) => (
        <CharacterSheet key={seat} ready={concept} />
      ))}
    </>
  );
}

export function ReadyScenarioSheet({ pack }: { pack: Pack<PackContent> }): VNode {
  const { scenario, opening, dangers, cast } = pack.content;
  const [central, ...others] = dangers;
  const characters = cast.map(({ name, archetype }) => t('{name}, {archetype}', { name, archetype }));
  return (
    <TitledPage game={ABOUT} title={translate(pack.title) || t('The disaster')} flows>
      <div>
        <Write label={t('Genre, place, time')}>{translate(settingWords(scenarioOf(pack)))}</Write>
        <Write label={t('The central disaster')}>{translate(central)}</Write>
        <Write label={translate(GOAL_KIND_NAMES[scenario.goalKind])}>{translate(scenario.goal)}</Write>
      </div>
      {opening && (
        <Box title={t('Read this aloud')}>
          <p dir="auto">{translate(opening)}</p>
        </Box>
      )}
      <div class="print-row">
        <Box title={t('Core Dangers')}>
          <Lines entries={others.map((danger) => translate(danger))} least={7} />
        </Box>
        <Box title={t('Characters')}>
          <Lines entries={characters} least={8} />
        </Box>
      </div>
      {pack.contentNotes.length > 0 && (
        <Box title={t('Content notes')}>
          <Lines entries={pack.contentNotes.map((note) => translate(note))} least={0} />
        </Box>
      )}
    </TitledPage>
  );
}
