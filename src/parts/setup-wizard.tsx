import { useSignal } from '@preact/signals';
import { ArrowLeft, ArrowRight, CalendarClock, Lightbulb } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import { setupDraft, setupValue } from '../client/device';
import type { Draft } from '../client/draft';
import { FreeText, whole } from '../engine/fields';
import type { Typed } from '../engine/game';
import type { Phrase } from '../engine/message';
import type { RosterRules } from '../engine/roster';
import { Button } from '../ui/button';
import { NameList } from '../ui/name-list';
import { Problem } from '../ui/notices';
import { enterNames, type Player, playersOf, type Roster } from '../ui/roster';
import { StepScreen } from '../ui/screen';
import { guardTaps } from '../ui/tap-guard';
import { t, translate } from '../ui/translate';
import type { SetupProps } from './kit';
import { emptySeats, NamesLaterDialog, preparedSeats, takeSeats } from './names-later';
import { SlotQuestion } from './slot/slot-question';

interface Heading {
  /** Its word in the trail of pages. */
  name: string;
  title: string;
  /** One sentence on why the page matters. */
  why: string;
}

export interface WizardPage extends Heading {
  body: ComponentChildren;
  /** Stands in the footer, after the number of players. */
  note?: Phrase;
  /** It is passed over until there are names. */
  needsNames?: boolean;
  /** Why the table cannot go on yet. */
  problem?: Phrase;
  /** It has filled in the later pages, so the game may begin from here. */
  fillsTheRest?: boolean;
  /** Adds a button that writes an idea into every empty field. */
  fillBlanks?(): void;
  /** A stop that the main button makes within the page, such as the next player's turn. */
  nextWithin?: { words: string; go(): void };
}

const ROSTER_FIELDS = {
  names: v.array(v.string()),
  ids: v.optional(v.array(v.string())),
  removed: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
  typed: FreeText,
};

/** The players of a setup. */
export function rosterDraft(game: string): Draft<Roster> {
  return setupDraft(game, { key: 'roster', fields: ROSTER_FIELDS, initial: { names: [], typed: '' } });
}

/** The players of a setup, or its empty seats while it is being prepared without names. */
export function plannedPlayers(game: string): Player[] {
  const players = playersOf(rosterDraft(game).value);
  return players.length ? players : emptySeats(game);
}

interface SetupWizardProps<Command extends Typed> extends SetupProps<Command> {
  rosterRules: RosterRules;
  /** The first page, which takes the names. */
  players: Heading;
  /** Runs before anyone is added, removed, renamed or moved. */
  beforeRosterChange?(): void;
  /** Runs before another page is shown or the game begins, to fit what was prepared to whoever is there. */
  fitToPlayers?(): void;
  /** Restores the stories of an earlier group, from the commands that would begin their game again. */
  bringBack?(again: Command): void;
  /** The title of the pack that the setup is based on. */
  basedOn?: string;
  pages?: readonly WizardPage[];
  /** The last page's main button, and the commands that it begins the game with. */
  finish: string;
  commands(): Command | Command[];
}

/** Every setup: the names, then the game's own pages. A reload comes back to the same page. */
export function SetupWizard<Command extends Typed>(props: SetupWizardProps<Command>): VNode {
  const { game, start, earlierGroups, rosterRules, players, beforeRosterChange, pages = [], finish, commands } = props;
  const roster = rosterDraft(game);
  const place = setupValue(game, 'step', whole(0, 99), 0);
  const at = Math.min(place.value, pages.length);
  const page = pages[at - 1];
  const prepared = preparedSeats(game).value > 0;
  const nameless = (): boolean => prepared && roster.value.names.length === 0;
  const isShown = (other: WizardPage): boolean => !(other.needsNames && nameless());
  /** Places count from the names, which are at 0. So where no page is left, these lead to the names. */
  const placeAfter = (): number => pages.findIndex((other, index) => index >= at && isShown(other)) + 1;
  const placeBefore = (): number => pages.findLastIndex((other, index) => index < at - 1 && isShown(other)) + 1;
  const following = pages[placeAfter() - 1] ?? (nameless() ? players : undefined);
  const askingSeats = useSignal(false);
  const within = page?.nextWithin;
  const restIsDone = pages.slice(at).every((later) => !later.problem && !later.nextWithin);
  const mayBeginEarly = !nameless() && (page ? page.fillsTheRest && restIsDone : prepared);
  /** The page that someone has tried to leave. Its problems show from then on, and go as they are put right. */
  const tried = useSignal<number | undefined>(undefined);
  const refused = useSignal<{ reason: Phrase; asked: string } | undefined>(undefined);

  function changeRoster(next: Roster): void {
    if (next.names.join('\n') !== roster.value.names.join('\n')) beforeRosterChange?.();
    roster.set(takeSeats(game, roster.value, next));
  }
  async function bringBack(group: readonly string[]): Promise<void> {
    // What the host has prepared outranks an earlier game.
    if (prepared || props.basedOn) return;
    const asking = props.earlierGame(group);
    guardTaps(asking);
    for (const again of await asking) props.bringBack?.(again);
  }
  function problem(): Phrase | undefined {
    if (page) return page.problem;
    const entered = enterNames(roster.value, rosterRules.most);
    return entered.problem ?? rosterRules.checkNames(entered.roster.names)?.reason;
  }
  function turnTo(next: number): void {
    guardTaps();
    tried.value = undefined;
    if (next > 0) props.fitToPlayers?.();
    place.value = next;
  }
  function mayLeave(): boolean {
    if (!page) changeRoster(enterNames(roster.value, rosterRules.most).roster);
    tried.value = at;
    return !problem();
  }
  async function goOn(): Promise<void> {
    if (!mayLeave()) return;
    if (within) return within.go();
    return following ? turnTo(placeAfter()) : begin();
  }
  async function begin(): Promise<void> {
    props.fitToPlayers?.();
    const asked = commands();
    const starting = start(asked);
    guardTaps(starting);
    const refusal = await starting;
    refused.value = refusal && { reason: refusal.reason, asked: JSON.stringify(asked) };
  }

  const stillRefused = refused.value && refused.value.asked === JSON.stringify(commands());
  const shown = tried.value === at && (problem() ?? (stillRefused && refused.value?.reason));
  const { title, why } = page ?? players;
  return (
    <StepScreen
      steps={[players, ...pages].map(({ name }) => name)}
      at={at}
      title={title}
      why={why}
      prompt={
        shown ? (
          <Problem>{shown}</Problem>
        ) : (
          <>
            {nameless()
              ? t('{count, plural, one {# seat} other {# seats}}, no names yet', { count: preparedSeats(game).value })
              : t('{count, plural, one {# player} other {# players}}', { count: roster.value.names.length })}
            {props.basedOn && !page?.note && <bdi class="one-line muted based-on">{translate(props.basedOn)}</bdi>}
            {page?.note && (
              <p class="muted">
                <small>{translate(page.note)}</small>
              </p>
            )}
          </>
        )
      }
      actions={
        <>
          {at === 0 && <SlotQuestion game={game} />}
          {at > 0 && (
            <Button big icon={ArrowLeft} onPress={() => turnTo(placeBefore())}>
              {t('Back')}
            </Button>
          )}
          {page?.fillBlanks && (
            <Button big icon={Lightbulb} onPress={page.fillBlanks}>
              {t('Fill the blanks')}
            </Button>
          )}
          {mayBeginEarly && (
            <Button big onPress={() => mayLeave() && begin()}>
              {finish}
            </Button>
          )}
          <Button key="main" kind="main" icon={within || following ? ArrowRight : undefined} onPress={goOn}>
            {within?.words ??
              (following ? t(/* {step} names the next page. */ 'Next: {step}', { step: following.name }) : finish)}
          </Button>
        </>
      }
    >
      {page ? (
        page.body
      ) : (
        <NameList
          roster={roster}
          onChange={changeRoster}
          most={rosterRules.most}
          groups={earlierGroups}
          onGroup={bringBack}
        >
          <Button icon={CalendarClock} class="button-row" onPress={() => (askingSeats.value = true)}>
            {prepared ? t('Go on preparing') : t('Prepare now, names later')}
          </Button>
        </NameList>
      )}
      {askingSeats.value && (
        <NamesLaterDialog
          game={game}
          rosterRules={rosterRules}
          onPrepare={() => turnTo(pages.findIndex(({ needsNames }) => !needsNames) + 1)}
          onClose={() => (askingSeats.value = false)}
        />
      )}
    </StepScreen>
  );
}
