import { useSignal } from '@preact/signals';
import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { bind } from '../../../../client/bind';
import type { Phrase } from '../../../../engine';
import { NameOrIdea } from '../../../../parts/picks';
import { Button, Problem, Screen, t, translate } from '../../../../ui';
import type { Command } from '../../rules/game';
import { settingWords } from '../../rules/setup';
import type { AtTable } from '../at-table';
import { characterForm } from '../parts/character-form';
import { gameIdeas } from '../parts/game-ideas';
import { dangerDraft } from '../parts/waiting';
import { OwnSlip } from './own-slip';
import type { AtSeat } from './seat';

interface FormProps extends AtTable {
  title: string;
  action: string;
  command: Command;
  onDone(): void;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A refusal stays until the form is changed, whatever the other phones send meanwhile. */
function Form({ table, title, action, command, onDone, tools, children }: FormProps): VNode {
  const refused = useSignal<{ reason: Phrase; asked: string } | undefined>(undefined);
  const asked = JSON.stringify(command);
  const send = async (): Promise<void> => {
    // Judged as the table stands now, so that a clash with another phone is named rather than called stale.
    const refusal = await table.attempt(command, { repeatable: true });
    refused.value = refusal && { reason: refusal.reason, asked };
    if (!refusal) onDone();
  };
  const setting = settingWords(table.view.value.scenario);
  return (
    <Screen
      prompt={refused.value?.asked === asked && <Problem>{refused.value.reason}</Problem>}
      actions={
        <>
          {tools}
          <Button kind="main" onPress={send}>
            {action}
          </Button>
        </>
      }
    >
      <div class="step-head">
        <h2 class="sign">{title}</h2>
        {setting && <p class="muted">{translate(setting)}</p>}
      </div>
      {children}
    </Screen>
  );
}

export function WriteDanger({ table, player }: AtSeat): VNode {
  const draft = dangerDraft(table, player);
  return (
    <Form
      table={table}
      title={t('What is trying to kill you?')}
      action={t('Add the Danger')}
      command={{ type: 'name-danger', player, ...draft.value }}
      onDone={draft.clear}
    >
      <NameOrIdea label={t('Your Core Danger')} ideas={gameIdeas(table.view.value, 'core')} {...bind(draft, 'name')} />
    </Form>
  );
}

export function WriteCharacter({ table, player, onBack }: AtSeat & { onBack?(): void }): VNode {
  const { draft, command, fields, fillBlanks } = characterForm(table, player);
  return (
    <Form
      table={table}
      title={t('Who are you?')}
      action={t('Enter the story')}
      command={command}
      onDone={draft.clear}
      tools={fillBlanks}
    >
      {onBack && (
        <Button icon={ArrowLeft} onPress={onBack}>
          {t('Back')}
        </Button>
      )}
      <OwnSlip table={table} player={player} />
      {fields}
    </Form>
  );
}
