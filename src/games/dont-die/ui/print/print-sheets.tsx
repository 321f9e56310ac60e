import type { VNode } from 'preact';
import { listed, msg, type Phrase, sentences } from '../../../../engine';
import type { PrintSheet } from '../../../../parts/kit';
import { Box } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { CHECKLIST } from '../../content/checklist';
import type { PackContent } from '../../content/pack-format';
import { facesWords } from '../../rules/challenge';
import { characterOf, living, threatName } from '../../rules/lookup';
import { NEXT_STEPS } from '../../rules/owed';
import type { View } from '../../rules/view';
import { CharacterSheet } from './character-sheet';
import { ReadyCharacters, ReadyScenarioSheet } from './ready-sheets';
import { ScenarioSheet } from './scenario-sheet';
import { TableMat } from './table-mat';

/** The step that is under way, for a table that carries on with paper. */
function unfinished(view: View): Phrase | undefined {
  const { challenge, owed } = view;
  if (!challenge) return owed === 'play' || owed === 'intro' ? undefined : NEXT_STEPS[owed];
  const { threats, hero, who, dice } = challenge;
  const dangers = listed(
    threats.map(({ id, difficulty }) => msg('{danger} ({difficulty}+)', { danger: threatName(view, id), difficulty })),
  );
  const { name } = characterOf(view, who);
  return sentences(
    msg('{name} has rolled {faces} against {dangers}.', { name, faces: facesWords(dice), dangers }),
    hero &&
      (hero.face ? msg('A Hero die gave {face}.', { face: hero.face }) : msg('A Hero die gave a Heroic Sacrifice.')),
  );
}

function Checklist({ now }: { now?: Phrase }): VNode {
  return (
    <TitledPage game={ABOUT} title={t('Checklist')} flows={now !== undefined}>
      {now && <Box title={t('Where you are')}>{translate(now)}</Box>}
      <div class="print-grid dd-checklist">
        {CHECKLIST.map(({ title, items }, place) => (
          <Box key={place} title={translate(title)}>
            <ul>
              {items.map((item, line) => (
                <li key={line}>{translate(item)}</li>
              ))}
            </ul>
          </Box>
        ))}
      </div>
    </TitledPage>
  );
}

function FilledSheets({ view, characters = view.characters }: { view: View; characters?: View['characters'] }): VNode {
  return (
    <>
      {characters.map((character) => (
        <CharacterSheet key={character.id} of={{ state: view, character }} />
      ))}
    </>
  );
}

function AsItStands({ view }: { view: View }): VNode {
  return (
    <>
      <ScenarioSheet view={view} />
      <FilledSheets view={view} characters={living(view)} />
      <Checklist now={unfinished(view)} />
    </>
  );
}

export const PRINT_SHEETS: PrintSheet<View>[] = [
  {
    id: 'as-it-stands',
    title: msg('The game as it stands'),
    hint: msg('All you need to go on with paper'),
    FromGame: AsItStands,
  },
  {
    id: 'characters',
    title: msg('Filled character sheets'),
    hint: msg('A page for each character'),
    FromGame: FilledSheets,
  },
  {
    id: 'ready-characters',
    title: msg('Ready characters'),
    hint: msg('A page for each, with room for a player’s name'),
    suits: ({ cast }: PackContent) => cast.length > 0,
    FromPack: ReadyCharacters,
  },
  {
    id: 'ready-scenario',
    title: msg('This scenario'),
    hint: msg('Its opening, goal and Core Dangers'),
    suits: ({ opening, dangers }: PackContent) => Boolean(opening || dangers.length),
    FromPack: ReadyScenarioSheet,
  },
  {
    id: 'character',
    title: msg('Blank character sheet'),
    hint: msg('Print one for each player'),
    Blank: () => <CharacterSheet />,
  },
  {
    id: 'scenario',
    title: msg('Scenario sheet'),
    hint: msg('With room for four Survival Options'),
    Blank: () => <ScenarioSheet />,
  },
  { id: 'mat', title: msg('Table mat'), hint: msg('Four pages, laid two by two'), Blank: TableMat },
  {
    id: 'checklist',
    title: msg('Checklist of play'),
    hint: msg('The whole game on one page'),
    Blank: () => <Checklist />,
  },
];
