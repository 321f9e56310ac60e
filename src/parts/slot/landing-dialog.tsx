import './slot.css';
import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import type { Table } from '../../client/table';
import type { Typed } from '../../engine/game';
import { msg } from '../../engine/message';
import { Choice } from '../../ui/choice';
import { Stepper } from '../../ui/stepper';
import { t, translate } from '../../ui/translate';
import { Ruling } from '../rulings/ruling';
import type { Landing } from './landing';
import { shortSpan } from './time-left';

interface LandingDialogProps {
  table: Table;
  landing: Landing<Typed, unknown>;
  minutesLeft: number;
  actions: ComponentChildren;
  onClose(): void;
}

const FIELDS = { way: v.optional(v.string()), amount: v.optional(v.number()) };

/** Offers a game's ways to end in time. The table picks one, or none. */
export function LandingDialog({ landing, minutesLeft, ...dialog }: LandingDialogProps): VNode {
  const { table } = dialog;
  const left = Math.max(0, minutesLeft);
  const ways = landing.ways(table.view.value, left);
  const draft = table.draft({ key: 'app/landing', moment: 0, fields: FIELDS, initial: {} });
  const way = ways.find(({ id, blocked }) => id === draft.value.way && !blocked);
  const { label, min = 0, max = 0, suggested = 0 } = way?.amount ?? {};
  const amount = Math.max(min, Math.min(max, draft.value.amount ?? suggested));
  return (
    <Ruling
      {...dialog}
      title={t(/* Ways to finish a game in time. */ 'Land the ending')}
      size="wide"
      commands={way?.commands(amount) ?? []}
      blocked={way ? undefined : msg('Choose a way first.')}
      draft={draft}
    >
      <p>
        <b>{left ? t('Time left in the slot: {span}.', { span: shortSpan(left) }) : t('The slot is over.')}</b>{' '}
        {translate(landing.advice(table.view.value, left))}
      </p>
      <div class="tiles slot-ways">
        {ways.map(({ id, name, detail, blocked }) => (
          <Choice
            key={id}
            chosen={id === way?.id}
            detail={translate(blocked ?? detail)}
            blocked={blocked}
            onPress={() => draft.set({ way: id, amount: undefined })}
          >
            {translate(name)}
          </Choice>
        ))}
      </div>
      {label && (
        <Stepper
          label={translate(label)}
          value={amount}
          min={min}
          max={max}
          onChange={(amount) => draft.set({ amount })}
        />
      )}
    </Ruling>
  );
}
