import {
  AudioLines,
  CircleSlash,
  DoorOpen,
  Ear,
  FastForward,
  Flag,
  FlaskConical,
  Gavel,
  Hand,
  KeyRound,
  Skull,
  Timer,
  Users,
  Vote,
} from 'lucide-preact';
import { type Message, msg } from '../../../engine';
import { defineKit } from '../../../parts/kit';
import { lazyScreen } from '../../../parts/lazy-screen';
import { knell } from '../../../parts/synth';
import { GLOSSARY } from '../content/glossary';
import { LESSON } from '../content/lesson';
import { CONTENT_NOTES, TOPICS, topicFor } from '../content/reference';
import { sample } from '../content/sample';
import { canSkip } from '../rules/event-deck';
import { ROSTER } from '../rules/fields';
import { type Command, rules } from '../rules/game';
import { openingForNewTable } from '../rules/new-table';
import { openingOf } from '../rules/opening';
import type { View } from '../rules/view';
import { DialogStatus } from './bunker/timer';
import { TimerDialog } from './bunker/timer-dialog';
import { Cast } from './cast/cast';
import { EndByAgreement } from './ending/agreement';
import { LANDING } from './ending/landing';
import { PACKS } from './packs/packs';
import { chronicle } from './paper/chronicle';
import { PRINT_SHEETS } from './paper/sheets';
import { REPORTER } from './report/reporter';
import { Rulings } from './rulings/rulings';
import { ShelterScreen } from './screen';
import { plannedPack, takePack } from './setup/planned-pack';
import { Setup } from './setup/setup';
import { ShelterEffects } from './sound/effects';
import { doorSlam, dryClick, gunshot } from './sound/inside';
import { NOISE_VOICES } from './sound/outside';
import { SIREN_SECONDS, siren } from './sound/siren';
import { SoundboardDialog, SoundboardScreen } from './sound/soundboard';
import { SpeechSwitch } from './sound/speech';
import './styles/index.css';

function skip(view: View): { what: Message; command: Command } | undefined {
  if (view.pill?.spent === false)
    return {
      what: msg(/* What Stop offers to skip. It follows “Skip”. */ 'the poison pill'),
      command: { type: 'skip-pill' },
    };
  if (view.dying.length > 0) {
    return {
      what: msg(/* What Stop offers to skip. It follows “Skip”. */ 'this death'),
      command: { type: 'judge', who: view.dying.map(({ who }) => who), dies: false },
    };
  }
  if (view.gunshot)
    return {
      what: msg(/* What Stop offers to skip. It follows “Skip”. */ 'the shooter’s demand'),
      command: { type: 'have-way', demand: { kind: 'nothing' } },
    };
  return canSkip(view)
    ? {
        what: msg(/* What Stop offers to skip. It follows “Skip”. */ 'this event card'),
        command: { type: 'skip-event' },
      }
    : undefined;
}

export const kit = defineKit({
  rules,
  Setup,
  planned: { take: takePack, asPack: plannedPack },
  Screen: ShelterScreen,
  Phone: lazyScreen(async () => (await import('./phone/phone')).Phone),
  Display: lazyScreen(async () => (await import('./display/display')).Display),
  seats: ({ characters }) => characters,
  sounds: { doorSlam, dryClick, gunshot, knell, ...NOISE_VOICES },
  siren: { voice: siren, seconds: SIREN_SECONDS },
  icons: {
    click: CircleSlash,
    door: DoorOpen,
    ear: Ear,
    flag: Flag,
    hand: Hand,
    key: KeyRound,
    pill: FlaskConical,
    skip: FastForward,
    skull: Skull,
    vote: Vote,
  },
  LiveEffects: ShelterEffects,
  Settings: SpeechSwitch,
  landing: LANDING,
  DialogStatus,
  menu: [
    { name: msg('Table rulings'), Icon: Gavel, Dialog: Rulings },
    { name: msg(/* Everyone in the game. */ 'noun::Cast'), Icon: Users, Dialog: Cast },
    { name: msg('Day and siren'), Icon: Timer, Dialog: TimerDialog },
    { name: msg('Soundboard'), Icon: AudioLines, Dialog: SoundboardDialog },
    { name: msg('End by agreement'), Icon: Flag, Dialog: EndByAgreement },
  ],
  Tool: SoundboardScreen,
  sample,
  lesson: LESSON,
  again: (state): Command => ({ type: 'open', ...openingOf(state) }),
  newTable: {
    roster: ROSTER,
    hint: msg('The first name is the Prepper. The others fill the families, in order.'),
    open: (state, names): Command => ({ type: 'open', ...openingForNewTable(state, names) }),
  },
  stop: {
    pause: ({ clock }): Command | undefined => (clock?.deadline === undefined ? undefined : { type: 'pause' }),
    resume: ({ clock }): Command | undefined =>
      clock && clock.deadline === undefined ? { type: 'resume' } : undefined,
    skip,
  },
  contentNotes: CONTENT_NOTES,
  packNotes: ({ premise }) => premise?.contentNotes,
  reference: {
    topics: TOPICS,
    glossary: GLOSSARY,
    original: msg('Gimme Shelter, by Rebecca Wigandt and Jeff Dieterle. Their rulebook has the last word.'),
    setupTopic: 'setup',
    toolTopic: 'door',
    topicFor,
  },
  chronicle,
  report: REPORTER,
  printSheets: PRINT_SHEETS,
  packs: PACKS,
});
