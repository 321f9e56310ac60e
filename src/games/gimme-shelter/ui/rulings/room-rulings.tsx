import type { VNode } from 'preact';
import * as v from 'valibot';
import { Id, listed, msg } from '../../../../engine';
import { JoinRuling } from '../../../../parts/rulings/player-ruling';
import { Ruling } from '../../../../parts/rulings/ruling';
import { Button, Choice, OneOf, Stepper, t, toggled, translate } from '../../../../ui';
import { Amount, Change, Day, MOST_DAYS, People } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { inOrderOfGoing, momentInWords } from '../../rules/moments';
import { isPresent, present } from '../../rules/people';
import { STORE } from '../../rules/pockets';
import { changeInWords, NOTHING } from '../../rules/supplies';
import { households } from '../../rules/view';
import { ChangeSteppers } from '../change-steppers';
import { PickPeople, THE_VOTE } from '../pickers';
import type { InDialog } from '../table';
import { correctionDraft } from './correction-draft';

export const MOST_CORRECTION = 200;
export const SECRET_COUNTS = msg('A secret count stays secret: it goes up or down by this much, and stops at 0.');
const LEAPS = [-10, 10];

export interface RulingProps extends InDialog {
  onDone?(): void;
}

export function StoreRuling(props: RulingProps): VNode {
  const view = props.table.view.value;
  const fields = { change: Change, marked: v.optional(Amount) };
  const draft = correctionDraft(props.table, 'store', fields, { change: NOTHING, marked: view.marked });
  const { change, marked = 0 } = draft.value;
  const supplies: Command = { type: 'rule-supplies', holder: STORE, change };
  const marks: Command | false = 'marked' in draft.edits && { type: 'rule-marked', marked };
  const blocked = marks ? undefined : whyNot(view, supplies);
  const leap = (by: number): void => {
    const food = Math.max(-(view.store.food ?? MOST_CORRECTION), Math.min(MOST_CORRECTION, change.food + by));
    draft.set({ change: { ...change, food } });
  };
  return (
    <Ruling
      {...props}
      title={t('The store')}
      commands={['change' in draft.edits && supplies, marks]}
      blocked={blocked}
      draft={draft}
    >
      <ChangeSteppers
        change={change}
        most={MOST_CORRECTION}
        held={view.store}
        onChange={(change) => draft.set({ change })}
      />
      <div class="row">
        {LEAPS.map((by) => (
          <Button quick key={by} onPress={() => leap(by)}>
            {translate(changeInWords({ ...NOTHING, food: by }))}
          </Button>
        ))}
      </div>
      <small class="muted">{translate(SECRET_COUNTS)}</small>
      <Stepper label={t('Marked rations')} value={marked} onChange={(marked) => draft.set({ marked })} />
      <small class="muted">{t('How much of the store’s food harms whoever eats it.')}</small>
    </Ruling>
  );
}

export function ControlRuling(props: RulingProps): VNode {
  const view = props.table.view.value;
  const draft = correctionDraft(props.table, 'control', { who: v.string() }, { who: view.control.who ?? '' });
  const { who } = draft.value;
  const command: Command = { type: 'rule-control', who: who || undefined };
  return (
    <Ruling {...props} title={t('Control')} size="wide" commands={command} draft={draft}>
      <PickPeople
        label={t('Who controls the store?')}
        people={present(view)}
        also={[THE_VOTE]}
        chosen={[who]}
        onPick={(who) => draft.set({ who })}
      />
    </Ruling>
  );
}

export function DayRuling(props: RulingProps): VNode {
  const view = props.table.view.value;
  const draft = correctionDraft(props.table, 'day', { day: Day, moved: People }, { day: view.day, moved: [] });
  const { day, moved } = draft.value;
  const command: Command = { type: 'rule-day', day, moved };
  const gone = inOrderOfGoing(view.characters.filter((person) => !isPresent(person)));
  return (
    <Ruling {...props} title={t('The day')} commands={command} blocked={whyNot(view, command)} draft={draft}>
      <Stepper label={t('Day')} value={day} min={1} max={MOST_DAYS} onChange={(day) => draft.set({ day })} />
      <small class="muted">{t('This changes the days passed, and so the fate of whoever leaves from now on.')}</small>
      {gone.length > 0 && (
        <fieldset class="stack">
          <legend class="eyebrow">{t('Who went while the count was wrong?')}</legend>
          {gone.map(({ id, name, left, died }) => (
            <Choice
              key={id}
              chosen={moved.includes(id)}
              detail={[
                left &&
                  t(/* The moment is like "day 3" or "night 3". */ 'Out on {moment}', { moment: momentInWords(left) }),
                died &&
                  t(/* The moment is like "day 3" or "night 3". */ 'Died on {moment}', { moment: momentInWords(died) }),
              ]
                .filter(Boolean)
                .join(' · ')}
              onPress={() => draft.set({ moved: toggled(moved, id) })}
            >
              {name}
            </Choice>
          ))}
          <small class="muted">
            {t('Their day moves by as much. The others keep theirs, unless it would lie in the future.')}
          </small>
        </fieldset>
      )}
    </Ruling>
  );
}

export function NewPlayer(props: RulingProps): VNode {
  const draft = correctionDraft(props.table, 'new-family', { family: v.optional(Id) }, {});
  const { family } = draft.value;
  const families = households(props.table.view.value).flatMap(({ family, members }) => {
    const names = members.map(({ name }) => name);
    return family ? { value: family.id, name: translate(listed(names, 3)) } : [];
  });
  const options = [{ value: undefined, name: t(/* In no family. */ 'On their own') }, ...families];
  return (
    <JoinRuling {...props} size="wide" join={(name): Command => ({ type: 'add-player', name, family })} draft={draft}>
      <div class="gs-families">
        <OneOf label={t('Family')} options={options} value={family} onChange={(family) => draft.set({ family })} />
      </div>
    </JoinRuling>
  );
}
