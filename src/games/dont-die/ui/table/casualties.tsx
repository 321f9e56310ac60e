import { LogOut, Skull, User } from 'lucide-preact';
import type { VNode } from 'preact';
import { listed } from '../../../../engine';
import { Button, Dialog, Pressable, t, translate, useDialog } from '../../../../ui';
import { fateWords } from '../../rules/characters';
import { casualties, playerOf } from '../../rules/lookup';
import type { Character } from '../../rules/state';
import type { AtTable, Closable } from '../at-table';
import { SheetDialog } from './sheet-dialog';

function FateIcon({ fate }: Pick<Character, 'fate'>): VNode {
  const Icon = !fate ? User : fate.cause === 'left' ? LogOut : Skull;
  return <Icon class="dd-lead" />;
}

/** Everyone's sheet, from any screen, or only those of the dead. */
export function SheetList({ table, onlyDead, onClose }: Closable & { onlyDead?: boolean }): VNode {
  const view = table.view.value;
  const [who, open, close] = useDialog<string>();
  return (
    <>
      <Dialog title={onlyDead ? t('Casualties') : t(/* Character sheets. */ 'Sheets')} onClose={onClose}>
        <div class="dd-list">
          {(onlyDead ? casualties(view) : view.characters).map(({ id, name, archetype, player, fate }) => (
            <Pressable key={id} class="choice" onPress={() => open(id)}>
              <FateIcon fate={fate} />
              <span class="choice-words">
                <b dir="auto">{name}</b> {fate && translate(fateWords(view, fate))}{' '}
                <small>
                  {t('{archetype}, played by {player}', { archetype, player: playerOf(view, player).name })}
                </small>
              </span>
            </Pressable>
          ))}
        </div>
        {onlyDead && (
          <p class="muted">
            {t('Their players play on: they set Challenges, narrate, add Obstacles and give from the Hero Pool.')}
          </p>
        )}
      </Dialog>
      {who && <SheetDialog table={table} who={who} onClose={close} />}
    </>
  );
}

export function CasualtiesButton({ table }: AtTable): VNode {
  const [shown, show, close] = useDialog<true>();
  const names = casualties(table.view.value).map((character) => character.name);
  return (
    <div class="dd-fallen">
      {names.length ? (
        <Button kind="ghost" icon={Skull} onPress={() => show(true)}>
          {t('Fallen: {names}', { names: listed(names, 3) })}
        </Button>
      ) : (
        <p class="muted">{t('Nobody has died. Yet.')}</p>
      )}
      {shown && <SheetList table={table} onlyDead onClose={close} />}
    </div>
  );
}
