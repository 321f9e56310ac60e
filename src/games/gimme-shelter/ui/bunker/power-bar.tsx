import { FlaskConical, HandFist, KeyRound, Vote } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button, rich, t } from '../../../../ui';
import { nameOf } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import type { View } from '../../rules/view';
import { opens } from '../dialogs/open-dialog';
import { THE_VOTE } from '../pickers';
import type { AtTable } from '../table';

export function Controller({ view }: { view: View }): VNode {
  const { who, by } = view.control;
  const name = who ? nameOf(view, who) : THE_VOTE.name;
  const b = (words: ComponentChildren): VNode => (
    <b dir="auto" class="one-line">
      {words}
    </b>
  );
  return by === 'force'
    ? rich('<b>{name}</b> <span>holds the store by force</span>', { name, b })
    : rich(/* The name may be "The vote". */ '<b>{name}</b> <span>controls the store</span>', { name, b });
}

/** `idle` hides the buttons while a prompt is waiting for an answer. */
export function PowerBar({ table, idle }: AtTable & { idle: boolean }): VNode {
  const view = table.view.value;
  return (
    <div class="row gs-power panel">
      <KeyRound class="accent" />
      <p class="row">
        <Controller view={view} />
      </p>
      {!idle && (
        <div class="row gs-power-keys">
          {!checkPill(view) && (
            <Button
              kind="grave"
              icon={FlaskConical}
              aria-label={t('Poison pill')}
              onPress={opens(table, { kind: 'pill' })}
            >
              {t(/* Short for "Poison pill", on a small button. */ 'pill::Poison')}
            </Button>
          )}
          <Button icon={Vote} onPress={opens(table, { kind: 'vote' })}>
            {t(/* A verb, on a button. */ 'Vote')}
          </Button>
          <Button icon={HandFist} onPress={opens(table, { kind: 'seize' })}>
            {t(/* A verb: take the store by force. */ 'Seize')}
          </Button>
        </div>
      )}
    </div>
  );
}
