import { UserPlus, VenetianMask } from 'lucide-preact';
import type { VNode } from 'preact';
import { isolate, listedInEnglish } from '../../../../engine';
import { Group } from '../../../../parts/picks';
import { Button, Screen, useDialog } from '../../../../ui';
import { awaitingCharacter, present } from '../../rules/lookup';
import type { AtTable } from '../at-table';
import { StatusStrip } from '../parts/meters';
import { NewCharacter } from '../table/newcomers';
import { SlipLook } from '../table/slip-look';

/** For a game that began before everyone had a character. A secret slip can be read first. */
export function Casting({ table }: AtTable): VNode {
  const view = table.view.value;
  const [open, show, close] = useDialog<{ player: string; slip?: boolean }>();
  const Dialog = open?.slip ? SlipLook : NewCharacter;
  const awaited = awaitingCharacter(view).map(({ name }) => name);
  return (
    <Screen prompt={<b>The story waits for {listedInEnglish(awaited, 3)}.</b>}>
      <StatusStrip view={view} />
      <div class="step-head">
        <h2 class="sign">Who are you?</h2>
      </div>
      <div class="dd-fields scrolls">
        {present(view).map(({ id: player, name, side }) => {
          const made = view.characters.find((character) => character.player === player);
          return (
            <Group key={player} label={side ? `${isolate(name)}, ${side}` : name} class="dd-list">
              {made ? (
                <b class="choice paper">{`${isolate(made.name)}, ${isolate(made.archetype)}`}</b>
              ) : (
                <Button kind="outline" icon={UserPlus} onPress={() => show({ player })}>
                  A character for {isolate(name)}
                </Button>
              )}
              {view.ruleSet.factions === 'secret' && (
                <Button icon={VenetianMask} onPress={() => show({ player, slip: true })}>
                  The slip for {isolate(name)}
                </Button>
              )}
            </Group>
          );
        })}
      </div>
      {open && <Dialog table={table} player={open.player} onClose={close} />}
    </Screen>
  );
}
