import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed, msg, type Phrase } from '../../../../engine';
import { Button, Problem, t, translate } from '../../../../ui';
import { RESOURCES, type Resource } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import { isRestrained, nameOf, present } from '../../rules/people';
import { type Move, movesInWords, STORE } from '../../rules/pockets';
import { keepsStore } from '../../rules/power';
import { amountOf, inWords, NOTHING } from '../../rules/supplies';
import type { Person, View } from '../../rules/view';
import { everyoneBut, PickPeople } from '../pickers';
import { EAT, GIVE, type Offer, TAKE, TREAT } from '../private/offers';
import { whatShows } from '../private/pocket';
import { ShelfRow } from '../private/shelf-row';
import { LetGoHint } from '../private/shelter-look';
import type { AtTable } from '../table';

/** A move that may still lack its receiver. */
type Intent = Omit<Move, 'to'> & { to?: string };

/** The list of people and the shelves take turns in one box that scrolls. */
const bringIntoSight = (part: HTMLElement | null): void => part?.scrollIntoView({ block: 'center' });

function offersOf(view: View, me: Person, from: string, resource: Resource): [Offer, Intent][] {
  if (from === STORE && isRestrained(me)) return [];
  const unwell = present(view).some(({ health }) => health === 'unwell');
  const all: ([Offer, Intent] | false)[] = [
    resource === 'food' && from !== STORE && [EAT, { use: 'eat', resource, from, to: me.id }],
    resource === 'medicine' && unwell && [TREAT, { use: 'treat', resource, from }],
    from === STORE && [TAKE[resource], { use: 'give', resource, from, to: me.id }],
    [GIVE[resource], { use: 'give', resource, from }],
  ];
  return all.filter((offer) => offer !== false);
}

/** The pocket, and for its keeper the store. Unlike in a look on the tablet, each move is made at once. */
export function Shelves({ table, me, kept }: AtTable & { me: Person; kept: boolean }): VNode {
  const view = table.view.value;
  const who = me.id;
  const [asking, setAsking] = useState<Intent>();
  // A refusal may tell a secret, so it is shown here and covered with the rest.
  const [outcome, setOutcome] = useState<{ from: string; made?: Move; problem?: Phrase }>();
  async function act({ to, ...intent }: Intent): Promise<void> {
    if (to === undefined) {
      const problem =
        intent.use === 'give' &&
        whyNot(view, { type: 'look', who, moves: [{ ...intent, to: intent.from === STORE ? who : STORE }] });
      return problem ? setOutcome({ from: intent.from, problem }) : setAsking(intent);
    }
    const made = { ...intent, to };
    const refusal = await table.attempt({ type: 'look', who, moves: [made] });
    setOutcome(refusal ? { from: made.from, problem: refusal.reason } : { from: made.from, made });
    setAsking(undefined);
  }

  if (asking) {
    const treating = asking.use === 'treat';
    const supplies = amountOf(asking.resource, 1);
    return (
      <>
        <div ref={bringIntoSight} class="stack">
          <Button onPress={() => setAsking(undefined)}>{t('Cancel')}</Button>
        </div>
        <PickPeople
          label={treating ? t('Whom do you treat?') : t('Who gets {supplies}?', { supplies })}
          people={treating ? present(view).filter(({ health }) => health === 'unwell') : everyoneBut(view, who)}
          also={treating || asking.from === STORE ? [] : [{ id: STORE, name: msg('The store') }]}
          onPick={(to) => act({ ...asking, to })}
        />
      </>
    );
  }

  const shelf = (name: string, from: string, held: View['store'] = {}): VNode => (
    <fieldset class="gs-shelf">
      <legend class="eyebrow">{name}</legend>
      {/* A finger on the pad cannot scroll, so each shelf is then one line. */}
      {!kept && <b class="gs-lead">{translate(inWords({ ...NOTHING, ...held }))}</b>}
      {kept &&
        RESOURCES.map((resource) => (
          <ShelfRow key={resource} resource={resource} count={held[resource]}>
            {(held[resource] ? offersOf(view, me, from, resource) : []).map(([words, intent]) => (
              <Button key={translate(words.spoken)} aria-label={translate(words.spoken)} onPress={() => act(intent)}>
                {translate(words.shown)}
              </Button>
            ))}
          </ShelfRow>
        ))}
      {outcome?.from === from && (
        <div ref={bringIntoSight}>
          <Problem>{outcome.problem}</Problem>
          {outcome.made && (
            <b role="status">
              {t('{name} {deeds}.', { name: me.name, deeds: listed(movesInWords(view, who, [outcome.made])) })}
            </b>
          )}
        </div>
      )}
    </fieldset>
  );
  const controls = view.control.who === who;
  const store = keepsStore(view, who) && (
    <>
      {shelf(t('The store'), STORE, view.store)}
      {Boolean(view.marked) && <p>{t('{count} marked', { count: view.marked ?? 0 })}</p>}
      {isRestrained(me) && <p>{t('You are restrained, and cannot work the store.')}</p>}
    </>
  );
  return (
    <>
      {controls && store}
      {shelf(t('Your pocket'), who, me.pocket)}
      {view.received?.toReversed().map(({ by, resource, count, day }, at) => (
        <p key={at}>
          {t('Day {day}: {name} slipped you {supplies}.', {
            day,
            name: nameOf(view, by),
            supplies: amountOf(resource, count),
          })}
        </p>
      ))}
      {!controls && store}
      {kept ? <small class="muted">{whatShows(view)}</small> : <LetGoHint />}
    </>
  );
}
