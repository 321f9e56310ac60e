import { useSignal } from '@preact/signals';
import { ArrowLeft, ArrowRight, Lightbulb } from 'lucide-preact';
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
import { enterNames, type Roster } from '../ui/roster';
import { StepScreen } from '../ui/screen';
import { guardTaps } from '../ui/tap-guard';
import { t, translate } from '../ui/translate';
import type { SetupProps } from './kit';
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
  /** Why the table cannot go on yet. */
  problem?: Phrase;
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

interface SetupWizardProps<Command extends Typed> extends SetupProps<Command> {
  rosterRules: RosterRules;
  /** The first page, which takes the names. */
  players: Heading;
  /** Runs before anyone is added, removed, renamed or moved. */
  beforeRosterChange?(): void;
  pages: readonly WizardPage[];
  /** The last page's main button, and the commands that it begins the game with. */
  finish: string;
  commands(): Command | Command[];
}

/** Every setup: the names, then the game's own pages. A reload comes back to the same page. */
export function SetupWizard<Command extends Typed>(props: SetupWizardProps<Command>): VNode {
  const { game, start, earlierGroups, rosterRules, players, beforeRosterChange, pages, finish, commands } = props;
  const roster = rosterDraft(game);
  const place = setupValue(game, 'step', whole(0, 99), 0);
  const at = Math.min(place.value, pages.length);
  const page = pages[at - 1];
  const following = pages[at];
  const within = page?.nextWithin;
  /** The page that someone has tried to leave. Its problems show from then on, and go as they are put right. */
  const tried = useSignal<number | undefined>(undefined);
  const refused = useSignal<{ reason: Phrase; asked: string } | undefined>(undefined);

  function changeRoster(next: Roster): void {
    if (next.names.join('\n') !== roster.value.names.join('\n')) beforeRosterChange?.();
    roster.set(next);
  }
  function problem(): Phrase | undefined {
    if (page) return page.problem;
    const entered = enterNames(roster.value, rosterRules.most);
    return entered.problem ?? rosterRules.checkNames(entered.roster.names)?.reason;
  }
  function turnTo(next: number): void {
    guardTaps();
    tried.value = undefined;
    place.value = next;
  }
  async function goOn(): Promise<void> {
    if (!page) changeRoster(enterNames(roster.value, rosterRules.most).roster);
    tried.value = at;
    if (problem()) return;
    if (within) return within.go();
    if (following) return turnTo(at + 1);
    const asked = commands();
    const starting = start(asked);
    guardTaps(starting);
    const refusal = await starting;
    refused.value = refusal && { reason: refusal.reason, asked: JSON.stringify(asked) };
  }

  const stillRefused = !following && refused.value && refused.value.asked === JSON.stringify(commands());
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
            {t('{count, plural, one {# player} other {# players}}', { count: roster.value.names.length })}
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
            <Button big icon={ArrowLeft} onPress={() => turnTo(at - 1)}>
              {t('Back')}
            </Button>
          )}
          {page?.fillBlanks && (
            <Button big icon={Lightbulb} onPress={page.fillBlanks}>
              {t('Fill the blanks')}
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
        <NameList roster={roster} onChange={changeRoster} most={rosterRules.most} groups={earlierGroups} />
      )}
    </StepScreen>
  );
}
