import { HeartPulse, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Phrase } from '../../../../engine';
import { Button, t, translate } from '../../../../ui';
import { HARMED_BY } from '../../content/causes';
import type { Cause } from '../../rules/fields';
import { nameOf } from '../../rules/people';
import type { AtTable } from '../table';
import { Prompt } from './prompt';

function harmedAgain(name: Phrase, cause: Cause): string {
  return translate(
    {
      hunger: msg('{name}, already Unwell, goes hungry.', { name }),
      marked: msg('{name}, already Unwell, eats a marked ration.', { name }),
      shot: msg('{name}, already Unwell, is shot.', { name }),
      event: msg('{name}, already Unwell, is harmed by the event.', { name }),
      accident: msg('{name}, already Unwell, is hurt in the kitchen.', { name }),
      ruling: msg('{name}, already Unwell, is harmed.', { name }),
    }[cause],
  );
}

/** Sparing is the main action, so that a stray tap where the last button stood kills nobody. */
export function Dying({ table }: AtTable): VNode {
  const view = table.view.value;
  const everyone = view.dying.map(({ who }) => who);
  const [first] = view.dying;
  const one = everyone.length === 1 && first ? { ...first, name: nameOf(view, first.who) } : undefined;
  const judge = (who: string[], dies: boolean) => () => table.send({ type: 'judge', who, dies });
  return (
    <Prompt
      grave
      icon={Skull}
      title={
        one
          ? t('Does {name} die?', { name: one.name })
          : t('{count, plural, other {# may die}}', { count: everyone.length })
      }
      actions={
        <>
          <Button big kind="grave" icon={Skull} onPress={judge(everyone, true)}>
            {one ? t('{name} dies', { name: one.name }) : t('They all die')}
          </Button>
          <Button kind="main" icon={HeartPulse} onPress={judge(everyone, false)}>
            {one ? t('Spare {name}', { name: one.name }) : t('Spare them all')}
          </Button>
        </>
      }
    >
      <p>
        {one
          ? `${harmedAgain(one.name, one.cause)} ${t('That kills, but only if the room says so.')}`
          : t('A second harm kills, but only if the room says so.')}{' '}
        {t('Whoever is spared stays Unwell.')}
        {view.dying.some(({ cause }) => cause === 'hunger') && (
          <small class="muted"> {t('Hiding food? Undo, and eat it first.')}</small>
        )}
      </p>
      {!one && (
        <ul class="tiles gs-dying">
          {view.dying.map(({ who, cause }) => (
            <li key={who}>
              <span class="choice-words">
                <b dir="auto">{translate(nameOf(view, who))}</b> <small>{translate(HARMED_BY[cause])}</small>
              </span>
              <Button
                kind="grave"
                aria-label={t('{name} dies', { name: nameOf(view, who) })}
                onPress={judge([who], true)}
              >
                {t(/* On a button beside a name. */ 'Dies')}
              </Button>
              <Button aria-label={t('Spare {name}', { name: nameOf(view, who) })} onPress={judge([who], false)}>
                {t(/* A verb, on a button beside a name: let them live. */ 'Spare')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Prompt>
  );
}
