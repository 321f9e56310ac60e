import { Crosshair, DoorOpen, Drama, Hand, KeyRound, LogOut, Unlink2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import type { Demand } from '../../rules/guns';
import { find, isRestrained, type Known, nameOf } from '../../rules/people';
import { opens } from '../dialogs/open-dialog';
import { type OptionProps, Options } from '../dialogs/options';
import type { AtTable } from '../table';
import { Prompt } from './prompt';

function healthInWords({ name, health }: Known): string {
  if (health === 'dead') return t('{name} is dead.', { name });
  return health === 'unwell' ? t('{name} is Unwell.', { name }) : t('{name} is well.', { name });
}

export function Gunshot({ table }: AtTable): VNode {
  const view = table.view.value;
  const { by = '', target } = view.gunshot ?? {};
  const shooter = nameOf(view, by);
  const victim = find(view, target);
  const demands = (demand: Demand): Pick<OptionProps, 'blocked' | 'onPress'> => ({
    blocked: whyNot(view, { type: 'have-way', demand }),
    onPress: () => table.send({ type: 'have-way', demand }),
  });
  const held = view.characters.filter(isRestrained);
  const choices = [
    view.control.who !== by && { name: t('Take the store'), icon: KeyRound, ...demands({ kind: 'store' }) },
    { name: t('Force someone out'), icon: LogOut, onPress: opens(table, { kind: 'force-out' }) },
    !view.options.tokens && { name: t('Empty a pocket'), icon: Hand, onPress: opens(table, { kind: 'rob' }) },
    { name: t('Leave the bunker'), icon: DoorOpen, ...demands({ kind: 'force-out', who: by }) },
    ...held.map(({ id }) => ({
      name: t(/* A verb: release from restraint. */ 'Free {name}', { name: nameOf(view, id) }),
      icon: Unlink2,
      ...demands({ kind: 'free', who: id }),
    })),
    { name: t('Something else'), icon: Drama, ...demands({ kind: 'other' }) },
  ];
  return (
    <Prompt
      grave
      icon={Crosshair}
      title={t('{shooter} shot {target}', { shooter, target: nameOf(view, target) })}
      actions={
        <Button kind="main" {...demands({ kind: 'nothing' })}>
          {t('Lower the gun')}
        </Button>
      }
    >
      <p>
        {victim && <b>{healthInWords(victim)} </b>}
        {t('Everyone freezes. What does {shooter} want?', { shooter })}
      </p>
      <Options choices={choices} />
    </Prompt>
  );
}
