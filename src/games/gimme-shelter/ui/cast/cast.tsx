import { Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Dialog, Pressable, t, useDialog } from '../../../../ui';
import { isPresent } from '../../rules/people';
import { households } from '../../rules/view';
import { tagsOf } from '../bunker/tags';
import { crowdOf } from '../crowd';
import { sideBySide } from '../side-by-side';
import type { AtTable, InDialog } from '../table';
import { FamilyLabel, headingOf, personaInWords } from './family-label';
import { StoryDialog } from './story-dialog';

/** Who is who, on one screen. */
export function Cast({ table, onClose }: InDialog): VNode {
  const view = table.view.value;
  const homes = households(view);
  const [telling, tell, stopTelling] = useDialog<string>();
  const told = homes.find(({ id }) => id === telling);
  return (
    <>
      <Dialog title={t(/* Everyone in the game. */ 'noun::Cast')} size="full" onClose={onClose}>
        <p class="muted">{t('Tap a family to write its story, or to deal it another.')}</p>
        <ul class="tiles gs-cast" aria-label={t('Families')} data-crowd={crowdOf(view.characters.length)}>
          {homes.map(({ id, family, members, place }) => (
            <li key={id}>
              <Pressable class="choice" onPress={() => tell(id)}>
                <FamilyLabel family={family} place={place} />{' '}
                <span class="muted gs-clamped">{sideBySide(...headingOf(family).rest)}</span>{' '}
                {members.map((person) => {
                  const gone = isPresent(person) ? [] : tagsOf(view, person).map(({ word }) => word);
                  return (
                    <span key={person.id} class="gs-clamped">
                      <b class="accent">{sideBySide(person.name)}</b>{' '}
                      {sideBySide(...gone, personaInWords(person), ...person.traits)}{' '}
                    </span>
                  );
                })}
              </Pressable>
            </li>
          ))}
        </ul>
      </Dialog>
      {told && <StoryDialog table={table} home={told} onClose={stopTelling} />}
    </>
  );
}

export function CastButton({ table }: AtTable): VNode {
  const [open, show, close] = useDialog<true>();
  return (
    <>
      <Button icon={Users} onPress={() => show(true)}>
        {t(/* Everyone in the game. */ 'noun::Cast')}
      </Button>
      {open && <Cast table={table} onClose={close} />}
    </>
  );
}
