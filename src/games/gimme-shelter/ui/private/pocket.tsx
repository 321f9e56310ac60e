import { useSignal } from '@preact/signals';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { Id, listed, type Phrase } from '../../../../engine';
import { Button, Choice, Fitted, Problem, t, translate } from '../../../../ui';
import { RESOURCES, type Resource, type Supplies } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import { checkCurable } from '../../rules/harm';
import { find, idsOf, isRestrained, nameOf } from '../../rules/people';
import { heldAfter, Move, movesInWords, STORE } from '../../rules/pockets';
import { checkWorksStore, keepsStore } from '../../rules/power';
import { rationsAreOver } from '../../rules/rations';
import { NOTHING } from '../../rules/supplies';
import type { Person, View } from '../../rules/view';
import { dialogDraft, type OpenDialogProps } from '../dialogs/open-dialog';
import { everyoneBut } from '../pickers';
import { EAT, GIVE, type Offer, TAKE, TREAT } from './offers';
import { ShelfRow } from './shelf-row';
import { LetGoHint } from './shelter-look';

/** What has been done in this look, and who is picked to receive. Handing the tablet back makes one entry of it. */
export function lookDraft(props: OpenDialogProps, who: string): Draft<{ moves: Move[]; to: string }> {
  return dialogDraft(props, { moves: v.array(Move), to: Id }, { moves: [], to: props.dialog.to ?? who });
}

const TakeBackIcon = (): VNode => <Undo2 class="mirrored" />;

export function whatShows({ options }: View): string {
  return options.closedBooks
    ? t('The room will see who has eaten and who gets well. It sees nothing else.')
    : t(
        'The room will see the store’s food and medicine change, who has eaten and who gets well. It sees nothing else.',
      );
}

interface PocketProps extends OpenDialogProps {
  /** The looker's own view. */
  view: View;
  looker: Person;
  kept: boolean;
}

export function Pocket({ view, looker, kept, ...props }: PocketProps): VNode {
  const who = looker.id;
  const draft = lookDraft(props, who);
  const { moves, to } = draft.value;
  // A refusal is shown here, never as a notice, so that it is covered with the rest. It goes at the next change.
  const refused = useSignal<{ reason?: Phrase; at: string } | undefined>(undefined);
  const at = JSON.stringify([props.table.tabletTurn.value, moves, to]);
  const why = (move: Move): Phrase | undefined => whyNot(view, { type: 'look', who, moves: [...moves, move] });
  function make(move: Move): void {
    refused.value = { reason: why(move), at };
    if (!why(move)) draft.set({ moves: [...moves, move] });
  }
  function offers(from: string, resource: Resource): [words: Offer, move: Move][] {
    if (!kept || (from === STORE && checkWorksStore(view, who))) return [];
    const eat = resource === 'food' && from === who && !rationsAreOver(view);
    const treat = resource === 'medicine' && !checkCurable(view, to);
    const all: ([Offer, Move] | false)[] = [
      eat && [EAT, { use: 'eat', resource, from, to: who }],
      treat && [TREAT, { use: 'treat', resource, from, to }],
      from !== to && [to === who ? TAKE[resource] : GIVE[resource], { use: 'give', resource, from, to }],
    ];
    return all.filter((offer) => offer !== false);
  }
  const names: Record<string, string> = {
    [who]: t(/* In a list of who may receive something. */ 'Me'),
    [STORE]: t('The store'),
  };
  const seesStore = !props.dialog.pocketOnly && keepsStore(view, who);

  const shelf = (name: string, holder: string, held: Supplies): VNode => (
    <fieldset class="gs-shelf">
      <legend class="eyebrow">
        <span>{name}</span>{' '}
        {kept && to !== who && (
          <span class="accent one-line">
            {t(/* Who receives what is given. */ 'To: {name}', { name: names[to] ?? nameOf(view, to) })}
          </span>
        )}
      </legend>
      {RESOURCES.map((resource) => (
        <ShelfRow key={resource} resource={resource} count={heldAfter(holder, held, moves)[resource]}>
          {offers(holder, resource).map(([words, move]) => (
            <Button
              quick
              key={move.use}
              kind={why(move) ? 'ghost' : 'plain'}
              aria-label={translate(words.spoken)}
              onPress={() => make(move)}
            >
              {translate(words.shown)}
            </Button>
          ))}
        </ShelfRow>
      ))}
    </fieldset>
  );

  return (
    <div class="row gs-pocket">
      <div class="tiles gs-shelves">
        {seesStore && shelf(t('The store'), STORE, { ...NOTHING, ...view.store })}
        {shelf(t('Your pocket'), who, looker.pocket ?? NOTHING)}
      </div>
      {kept && (
        <fieldset class="gs-receivers">
          <legend class="eyebrow">{t('To give something, pick who gets it')}</legend>
          <div class="tiles">
            {[who, STORE, ...idsOf(everyoneBut(view, who))].map((id) => (
              <Choice quick key={id} chosen={id === to} onPress={() => draft.set({ to: id })}>
                <Fitted text={names[id] ?? find(view, id)?.name ?? ''} />
              </Choice>
            ))}
          </div>
        </fieldset>
      )}
      {seesStore && isRestrained(looker) && (
        <small class="harm gs-whole-row">{t('You are restrained, and cannot work the store.')}</small>
      )}
      {kept && <small class="muted gs-whole-row">{whatShows(view)}</small>}
      <div class="row gs-moves">
        {!kept && <LetGoHint />}
        <Problem>{refused.value?.at === at ? refused.value.reason : undefined}</Problem>
        {moves.length > 0 && (
          <b role="status" class="gs-caption">
            {t(/* The deeds are like "eats 1 food from the pocket". */ '{name} {deeds}.', {
              name: nameOf(view, who),
              deeds: listed(movesInWords(view, who, moves)),
            })}
          </b>
        )}
        {kept && moves.length > 0 && (
          <Button quick icon={TakeBackIcon} onPress={() => draft.set({ moves: moves.slice(0, -1) })}>
            {t(/* Undoes the last thing done in this look. */ 'Take one back')}
          </Button>
        )}
      </div>
    </div>
  );
}
