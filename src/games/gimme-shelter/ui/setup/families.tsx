import { useSignal } from '@preact/signals';
import { ArrowDownToLine, Dices, HardHat, MessagesSquare, PenLine, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { listed } from '../../../../engine';
import { Button, t } from '../../../../ui';
import { PlayerTiles } from '../../../../ui/player-tiles';
import { isFull, type Sheet } from '../../rules/stories';
import { deal, redeal } from '../cast/dealer';
import { letterOf } from '../cast/family-label';
import { crowdOf } from '../crowd';
import { sideBySide } from '../side-by-side';
import { FamilyStory } from './family-story';
import { CastButton, type PacksProps } from './pack-buttons';
import { move, recast, swap } from './parts';
import { plannedCast, plannedFamilies, plannedSheets, planSheets, playerName, players, prepper } from './plan';
import { Questions, questionAsked } from './questions';

function summaryOf(sheet: Sheet | undefined): string {
  return sideBySide(...Object.values(sheet?.story ?? {}), ...(sheet?.traits.flat() ?? []));
}

export function Families({ packs }: PacksProps): VNode {
  const families = plannedFamilies();
  const sheets = plannedSheets();
  const full = sheets.every(isFull);
  const lifted = useSignal<string | undefined>(undefined);
  /** The place of the family whose story is open. The Prepper's is one past the last. */
  const telling = useSignal<number | undefined>(undefined);
  const guest = lifted.value;
  const cast = plannedCast()?.content;
  const dealAll = (): void => {
    if (full && cast) recast(cast);
    else planSheets(full ? redeal(sheets) : deal(sheets, sheets, cast));
  };
  const pick = (id: string): void => {
    if (guest && guest !== id) swap(guest, id);
    lifted.value = guest ? undefined : id;
  };
  const moveOrTell = (at: number): void => {
    if (guest && !families[at]?.members.includes(guest)) move(guest, at);
    else telling.value = at;
    lifted.value = undefined;
  };

  return (
    <>
      <div class="tiles gs-story-tools">
        <Button kind="outline" icon={Dices} onPress={dealAll}>
          {full ? t('Deal them all again') : t('Deal stories and traits')}
        </Button>
        <CastButton packs={packs} />
        <Button kind="outline" icon={MessagesSquare} onPress={() => (questionAsked.value = 0)}>
          {t('Ask the room')}
        </Button>
      </div>
      <ul class="tiles gs-homes" aria-label={t('Families')} data-crowd={crowdOf(players().length)}>
        <li class="panel">
          <p class="gs-host">
            <HardHat class="accent" /> <b dir="auto">{playerName(prepper())}</b>{' '}
            <small class="muted">{t('The Prepper')}</small>
          </p>
          <Button kind="ghost" icon={guest ? Plus : PenLine} onPress={() => moveOrTell(families.length)}>
            {guest ? t('Start a new family') : summaryOf(sheets.at(-1)) || t('Add a trait')}
          </Button>
        </li>
        {families.map(({ members }, at) => {
          const inviting = guest !== undefined && !members.includes(guest);
          const words = inviting
            ? t(/* Moves the chosen guest to this family. */ 'Move here')
            : summaryOf(sheets[at]) || t('Add a story');
          return (
            <li key={at} class="panel" data-large={members.length > 2}>
              <b class="gs-mark" translate={false}>
                {letterOf(at + 1)}
              </b>
              <div class="tiles gs-members">
                <PlayerTiles
                  players={members.map((id) => ({ id, name: playerName(id) }))}
                  chosen={guest}
                  onPick={pick}
                />
              </div>
              <Button
                kind={inviting ? 'outline' : 'ghost'}
                icon={inviting ? ArrowDownToLine : PenLine}
                aria-label={t(/* A button’s words, then the family that it is for. */ '{action}: {names}', {
                  action: words,
                  names: listed(members.map(playerName)),
                })}
                onPress={() => moveOrTell(at)}
              >
                {words}
              </Button>
            </li>
          );
        })}
      </ul>
      <Questions />
      {telling.value !== undefined && <FamilyStory at={telling.value} onClose={() => (telling.value = undefined)} />}
    </>
  );
}
