import type { VNode } from 'preact';
import { isolate, listedInEnglish } from '../../../../engine';
import type { PrintSheet } from '../../../../parts/kit';
import { Box } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { CHECKLIST } from '../../content/checklist';
import { facesWords } from '../../rules/challenge';
import { characterOf, living, threatName } from '../../rules/lookup';
import { NEXT_STEPS } from '../../rules/owed';
import type { View } from '../../rules/view';
import { CharacterSheet } from './character-sheet';
import { ScenarioSheet } from './scenario-sheet';
import { TableMat } from './table-mat';

/** The step that is under way, for a table that carries on with paper. */
function unfinished(view: View): string | undefined {
  const { challenge, owed } = view;
  if (!challenge) return owed === 'play' || owed === 'intro' ? undefined : translate(NEXT_STEPS[owed]);
  const dangers = listedInEnglish(
    challenge.threats.map(({ id, difficulty }) => `${isolate(threatName(view, id))} (${difficulty}+)`),
  );
  const hero = challenge.hero ? ` A Hero die gave ${challenge.hero.face ?? 'a Heroic Sacrifice'}.` : '';
  return `${isolate(characterOf(view, challenge.who).name)} has rolled ${translate(facesWords(challenge.dice))} against ${dangers}.${hero}`;
}

function Checklist({ now }: { now?: string }): VNode {
  return (
    <TitledPage game={ABOUT} title="Checklist" flows={now !== undefined}>
      {now && <Box title="Where you are">{now}</Box>}
      <div class="print-grid dd-checklist">
        {CHECKLIST.map(({ title, items }) => (
          <Box key={title} title={title}>
            <ul>
              {items.map((item) => (
                <li key={item}>{item}</li>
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
    title: 'The game as it stands',
    hint: 'All you need to go on with paper',
    FromGame: AsItStands,
  },
  { id: 'characters', title: 'Filled character sheets', hint: 'A page for each character', FromGame: FilledSheets },
  {
    id: 'character',
    title: 'Blank character sheet',
    hint: 'Print one for each player',
    Blank: () => <CharacterSheet />,
  },
  {
    id: 'scenario',
    title: 'Scenario sheet',
    hint: 'With room for four Survival Options',
    Blank: () => <ScenarioSheet />,
  },
  { id: 'mat', title: 'Table mat', hint: 'Four pages, laid two by two', Blank: TableMat },
  { id: 'checklist', title: 'Checklist of play', hint: 'The whole game on one page', Blank: () => <Checklist /> },
];
