import { Flag, Pill } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t, translate } from '../../../../ui';
import { END_WORDS } from '../../content/causes';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { Prompt } from './prompt';
import { TwoCards } from './two-cards';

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
