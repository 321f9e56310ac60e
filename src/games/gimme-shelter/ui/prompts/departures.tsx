import { DoorOpen, Eye, Flag, FlaskConical, Pill } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CardBack, t, translate } from '../../../../ui';
import { END_WORDS } from '../../content/causes';
import { fateCardsAreReal } from '../../rules/fields';
import { nameOf, namesOf } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import { DOOR_FIRST } from '../../rules/pockets';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { Prompt } from './prompt';

export function TwoCards(): VNode {
  return (
    <div class="gs-pair">
      <CardBack label={t('Disaster')} />
      <CardBack label={t('Duration')} />
    </div>
  );
}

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

/** Treatment is offered whether or not any medicine is left, since a pocket may hold some. */
export function AtEnd({ table }: AtTable): VNode {
  const { atEnd: reason = 'agreed', store } = table.view.value;
  const curable = reason === 'nobody-well' && Boolean(store.medicine);
  return (
    <Prompt
      icon={Flag}
      title={t('This is the end')}
      actions={
        <>
          {reason === 'nobody-well' && (
            <Button big kind={curable ? 'main' : 'plain'} icon={Pill} onPress={opens(table, { kind: 'medicine' })}>
              {t('Treat someone first')}
            </Button>
          )}
          {reason === 'last-day' && (
            <Button big onPress={() => table.send({ type: 'play-on' })}>
              {t(/* On a button: do not end the game after all. */ 'Play on')}
            </Button>
          )}
          <Button big kind={curable ? 'plain' : 'main'} onPress={() => table.send({ type: 'end-game' })}>
            {t('Go to the cards')}
          </Button>
        </>
      }
    >
      <TwoCards />
      <p>
        {translate(END_WORDS[reason])} {t('Call everyone back to the tablet.')}
      </p>
    </Prompt>
  );
}
