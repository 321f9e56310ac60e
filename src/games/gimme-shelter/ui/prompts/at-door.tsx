import { DoorOpen, Eye, FlaskConical } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t, translate } from '../../../../ui';
import { fateCardsAreReal } from '../../rules/fields';
import { nameOf, namesOf } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import { DOOR_FIRST } from '../../rules/pockets';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { Prompt } from './prompt';
import { TwoCards } from './two-cards';

export function AtDoor({ table }: AtTable): VNode {
  const view = table.view.value;
  const { atDoor, prepper } = view;
  const lastChance = atDoor.includes(prepper) && !checkPill(view);
  const realCards = fateCardsAreReal(view.options);
  const onPhones = !realCards && atDoor.every((who) => table.phones.value.includes(who));
  const shutIsNext = realCards || onPhones;
  return (
    <Prompt
      icon={DoorOpen}
      title={t('{count, plural, one {{names} is outside} other {{names} are outside}}', {
        count: atDoor.length,
        names: namesOf(view, atDoor, 3),
      })}
      actions={
        <>
          {lastChance && (
            <Button big icon={FlaskConical} onPress={opens(table, { kind: 'pill' })}>
              {t('Poison pill')}
            </Button>
          )}
          <Button
            big
            kind={shutIsNext ? 'main' : 'plain'}
            onPress={() => table.send({ type: 'shut-door', seen: false })}
          >
            {shutIsNext ? t('Shut the door') : t(/* On a button: look at the cards some other time. */ 'Later')}
          </Button>
          {!realCards && (
            <Button
              big
              kind={onPhones ? 'plain' : 'main'}
              icon={Eye}
              onPress={opens(table, { kind: 'cards', who: atDoor[0] })}
            >
              {t('Show the cards')}
            </Button>
          )}
        </>
      }
    >
      <TwoCards />
      <p>
        {lastChance
          ? t('{name} may use the poison pill now, or never.', { name: nameOf(view, prepper) })
          : t('The bolts slide home.')}{' '}
        {onPhones ? translate(DOOR_FIRST.reason) : t('Only those outside may learn what is there.')}
      </p>
    </Prompt>
  );
}
