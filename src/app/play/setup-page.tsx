import { useSignal } from '@preact/signals';
import { CircleHelp, Eraser, HeartHandshake } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Refusal, Typed } from '../../engine/game';
import { clearSetup, setupDraft } from '../../table/device';
import type { GameCover, GameKit } from '../../table/kit';
import { limitsNote, startGame } from '../../table/new-game';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { CareDialog, type Limits } from '../dialogs/care-dialog';
import { RulesDialog } from '../dialogs/rules-dialog';
import { enter } from '../opening';
import { useShelf } from '../use-shelf';
import { Lobby } from './lobby';
import { Quietly } from './stage';

type SetupDialog = 'care' | 'rules' | 'clear';

export function SetupPage({ cover, kit }: { cover: GameCover; kit: GameKit }): VNode {
  // Earlier groups come from the shelf.
  useShelf();
  const limits = setupDraft<Limits>(cover.id, 'app/limits', { lines: '', veils: '' });
  const dialog = useSignal<SetupDialog | undefined>(undefined);
  const open = (name?: SetupDialog): void => {
    dialog.value = name;
  };
  const start = async (command: Typed): Promise<Refusal | undefined> => {
    const refusal = await enter(startGame(cover.id, kit.rules, command, limitsNote(limits.value)), { replace: true });
    if (!refusal) clearSetup(cover.id);
    return refusal;
  };
  // Clearing also draws the setup afresh, which is the way out if a draft has broken it.
  const clearings = useSignal(0);
  const clear = (): void => {
    clearSetup(cover.id);
    clearings.value++;
  };
  const tools = (
    <>
      <Button kind="ghost" icon={Eraser} onPress={() => open('clear')}>
        Clear all
      </Button>
      <Button icon={HeartHandshake} onPress={() => open('care')}>
        Content notes
      </Button>
      <Button kind="ghost" icon={CircleHelp} aria-label="Rules for this screen" onPress={() => open('rules')} />
    </>
  );
  return (
    <Lobby cover={cover} title={cover.title} limits={limits.value} tools={tools}>
      <Quietly key={clearings.value}>
        <kit.Setup start={start} />
      </Quietly>
      {dialog.value === 'care' && <CareDialog kit={kit} limits={limits} onClose={() => open()} />}
      {dialog.value === 'rules' && (
        <RulesDialog cover={cover} kit={kit} topic={kit.reference.setupTopic} onClose={() => open()} />
      )}
      {dialog.value === 'clear' && (
        <Confirm title="Clear this setup?" action="Clear it" onConfirm={clear} onClose={() => open()}>
          <p>Every name and choice so far goes. Stored games are not touched.</p>
        </Confirm>
      )}
    </Lobby>
  );
}
