import type { ComponentType, VNode } from 'preact';
import { RulingsDialog, type RulingTopic } from '../../../../parts/rulings/rulings-dialog';
import { t, translate } from '../../../../ui';
import { nameOf } from '../../rules/people';
import { tagsOf } from '../bunker/tags';
import { THE_VOTE } from '../pickers';
import type { InDialog } from '../table';
import { PersonRuling } from './person-ruling';
import { ControlRuling, DayRuling, NewPlayer, type RulingProps, StoreRuling } from './room-rulings';

export function Rulings({ table, onClose }: InDialog): VNode {
  const view = table.view.value;
  const { who } = view.control;
  // A ruling that is made closes this list too, which saves a tap.
  const form = (Form: ComponentType<RulingProps>) => (close: () => void) => (
    <Form table={table} onClose={close} onDone={onClose} />
  );
  const room: RulingTopic[] = [
    ...(view.options.tokens ? [] : [{ id: 'store', name: t('The store'), dialog: form(StoreRuling) }]),
    {
      id: 'control',
      name: t(/* A noun: who runs the store. */ 'Control'),
      detail: translate(who ? nameOf(view, who) : THE_VOTE.name),
      dialog: form(ControlRuling),
    },
    { id: 'day', name: t('The day'), detail: t('Day {day}', { day: view.day }), dialog: form(DayRuling) },
  ];
  if (!view.ended) room.push({ id: 'new', name: t('New player'), adds: true, dialog: form(NewPlayer) });
  const people = view.characters.map(
    (person): RulingTopic => ({
      id: person.id,
      name: person.name,
      detail: translate(tagsOf(view, person)[0]?.word),
      dialog: (close) => <PersonRuling table={table} dialog={{ who: person.id }} onClose={close} onDone={onClose} />,
    }),
  );
  const groups = [
    { label: t('The bunker'), topics: room },
    { label: t('People'), topics: people },
  ];
  return <RulingsDialog groups={groups} onClose={onClose} />;
}
