import { Flag, Gavel, IdCard, Map as MapIcon, Megaphone, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../engine';
import { CommandDialog } from '../../../parts/command-dialog';
import { defineKit } from '../../../parts/kit';
import { knell } from '../../../parts/synth';
import { t } from '../../../ui';
import { GLOSSARY } from '../content/glossary';
import { LESSON } from '../content/lesson';
import { CONTENT_NOTES, ORIGINAL, TOPICS, topicFor } from '../content/reference';
import { sampleGame } from '../content/sample';
import { setupAgain, setupForNewTable } from '../rules/again';
import type { Event } from '../rules/events';
import { ROSTER } from '../rules/fields';
import { type Command, rules } from '../rules/game';
import type { State } from '../rules/state';
import type { View } from '../rules/view';
import type { Closable } from './at-table';
import { BRIEFING_OFFERED, BriefingDialog } from './briefing/briefing';
import { discardPlan, halfSetPlan } from './challenge/plan';
import { chronicleOf } from './chronicle/chronicle';
import { TableCoach } from './coach';
import { GameScreen } from './game-screen';
import { LANDING } from './landing';
import { MapDialog } from './map/map-dialog';
import { Display, Phone } from './own-screens';
import { PACKS } from './packs/packs';
import { DialogStatus } from './parts/meters';
import { Preferences, setting } from './preferences';
import { PRINT_SHEETS } from './print/print-sheets';
import { REPORTER } from './report/reporter';
import { TableRulings } from './rulings/table-rulings';
import { pickPack, plannedPack } from './setup/setup-draft';
import { SetupScreen } from './setup/setup-screen';
import { clatter, daybreak, klaxon } from './sounds';
import { SheetList } from './table/casualties';
import './styles/index.css';

function EndByAgreement(props: Closable): VNode {
  return (
    <CommandDialog
      {...props}
      title={t('End the game here?')}
      action={t('End the game')}
      commands={{ type: 'stop-game' }}
    >
      <p>
        {t(
          'Nobody wins or loses. You get the ending and the chronicle as things stand, and Undo brings the game back.',
        )}
      </p>
    </CommandDialog>
  );
}

export const kit = defineKit<State, Command, Event, View>({
  rules,
  Setup: SetupScreen,
  planned: { take: pickPack, asPack: plannedPack },
  firstDrafts: BRIEFING_OFFERED,
  Screen: GameScreen,
  Phone,
  Display,
  seats: ({ players }) => players.filter(({ left }) => !left),
  sounds: { daybreak, klaxon, knell, clatter: (...when) => setting('clatter').value && clatter(...when) },
  icons: { skull: Skull },
  DialogStatus,
  Coach: TableCoach,
  Settings: Preferences,
  menu: [
    { name: msg('Table rulings'), Icon: Gavel, Dialog: TableRulings },
    { name: msg(/* The characters’ sheets, in the menu. */ 'Sheets'), Icon: IdCard, Dialog: SheetList },
    { name: msg(/* A noun. */ 'Map'), Icon: MapIcon, Dialog: MapDialog },
    { name: msg('Briefing'), Icon: Megaphone, Dialog: BriefingDialog },
    { name: msg('End by agreement'), Icon: Flag, Dialog: EndByAgreement },
  ],
  landing: LANDING,
  sample: sampleGame,
  lesson: LESSON,
  again: (state) => ({ type: 'start', ...setupAgain(state) }),
  newTable: {
    roster: ROSTER,
    hint: msg('Two to eight players, in seat order. Each gets a character and a Core Danger.'),
    open: (state, names) => ({ type: 'start', ...setupForNewTable(state, names) }),
  },
  stop: {
    skip({ owed, point }) {
      if (owed !== 'result' && owed !== 'code-red' && owed !== 'zero') return undefined;
      const what =
        point?.step === 'zero'
          ? msg(/* The {what} of “Drop {what}, at no cost.” */ 'the Zero Challenge and its chance of a way out')
          : msg(/* The {what} of “Drop {what}, at no cost.” */ 'this Challenge');
      return { what, command: { type: 'drop-challenge' } };
    },
  },
  halfSet: (table) =>
    halfSetPlan(table) && {
      what: msg(/* The {what} of “Drop {what}, at no cost.” */ 'the Challenge that is being set'),
      discard: () => discardPlan(table),
    },
  contentNotes: CONTENT_NOTES,
  packNotes: ({ fromPack }) => fromPack?.contentNotes,
  reference: { topics: TOPICS, glossary: GLOSSARY, original: ORIGINAL, setupTopic: 'setup', topicFor },
  chronicle: chronicleOf,
  report: REPORTER,
  printSheets: PRINT_SHEETS,
  packs: PACKS,
});
