import { UserPlus, VenetianMask } from 'lucide-preact';
import type { VNode } from 'preact';
import { Group } from '../../../../parts/picks';
import { Button, Screen, t, translate, useDialog } from '../../../../ui';
import { present } from '../../rules/lookup';
import type { AtTable } from '../at-table';
import { StatusStrip } from '../parts/meters';
import { SIDE_NAMES } from '../parts/names';
import { waitingWords } from '../parts/waiting';
import { NewCharacter } from '../table/newcomers';
import { SlipLook } from '../table/slip-look';

/** For a game that began before everyone had a character. A secret slip can be read first. */
export function Casting({ table }: AtTable): VNode {
  const view = table.view.value;
  const [open, show, close] = useDialog<{ player: string; slip?: boolean }>();
  const Dialog = open?.slip ? SlipLook : NewCharacter;
  return (
    <Screen prompt={<b>{translate(waitingWords(view))}</b>}>
      <StatusStrip view={view} />
      <div class="step-head">
        <h2 class="sign">{t('Who are you?')}</h2>
        <p class="muted">{t('Write here, or all at once on phones, which join from Menu, “More screens”.')}</p>
      </div>
      <div class="dd-fields scrolls">
        {present(view).map(({ id: player, name, side }) => {
          const made = view.characters.find((character) => character.player === player);
          return (
            <Group
              key={player}
              label={
                side ? t(/* A player, and their faction. */ '{name}, {side}', { name, side: SIDE_NAMES[side] }) : name
              }
              class="dd-list"
            >
              {made ? (
                <b class="choice paper">{t('{name}, {archetype}', { name: made.name, archetype: made.archetype })}</b>
              ) : (
                <Button kind="outline" icon={UserPlus} onPress={() => show({ player })}>
                  {t('A character for {name}', { name })}
                </Button>
              )}
              {view.ruleSet.factions === 'secret' && (
                <Button icon={VenetianMask} onPress={() => show({ player, slip: true })}>
                  {t(/* The slip of paper that names a player’s secret faction. */ 'The slip for {name}', { name })}
                </Button>
              )}
            </Group>
          );
        })}
      </div>
      {open && <Dialog table={table} id={open.player} onClose={close} />}
    </Screen>
  );
}
