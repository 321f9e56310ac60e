import type { ComponentProps } from 'preact';
import * as v from 'valibot';
import { Id } from '../../../../engine';
import type { PlayerRuling } from '../../../../parts/rulings/player-ruling';
import { OneOf, t } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { isPresent } from '../../rules/people';
import { STORE } from '../../rules/pockets';
import type { Person } from '../../rules/view';
import { everyoneBut, PickPeople, THE_VOTE } from '../pickers';
import type { ShelterTable } from '../table';
import { correctionDraft } from './correction-draft';

const FIELDS = { walksOut: v.boolean(), pocketTo: v.optional(Id), storeTo: v.optional(Id) };

/** It asks about the pocket whatever that holds, so that the question gives nothing away. */
export function removal(table: ShelterTable, person: Person): ComponentProps<typeof PlayerRuling<Command>>['leave'] {
  const view = table.view.value;
  const canWalk = isPresent(person) && !view.ended;
  const draft = correctionDraft(table, `removal/${person.id}`, FIELDS, { walksOut: canWalk });
  const command = { type: 'remove-player', who: person.id, ...draft.value } as const;
  const others = everyoneBut(view, person.id);
  const store = {
    id: STORE,
    name: t('The store'),
    detail: view.options.closedBooks ? undefined : t('The room sees it'),
  };
  const walksOut = { value: true, name: t('Goes outside now'), detail: t('Keeps a place among the fates') };
  const struck = { value: false, name: t('Is struck from the game'), detail: t('Has no fate at the end') };
  const asks = (
    <>
      <OneOf
        label={t('Their character')}
        options={canWalk ? [walksOut, struck] : [struck]}
        value={command.walksOut}
        onChange={(walksOut) => draft.set({ walksOut })}
      />
      {!view.options.tokens && (
        <PickPeople
          label={t('Who gets their pocket?')}
          people={others}
          also={[{ id: '', name: t('Nobody'), detail: t('It goes with them') }, store]}
          chosen={[command.pocketTo ?? '']}
          onPick={(id) => draft.set({ pocketTo: id || undefined })}
        />
      )}
      {view.control.who === person.id && (
        <PickPeople
          label={t('Who takes over the store?')}
          people={others}
          also={[THE_VOTE]}
          chosen={[command.storeTo ?? '']}
          onPick={(id) => draft.set({ storeTo: id || undefined })}
        />
      )}
    </>
  );
  return { command, asks, dialog: { size: 'wide', blocked: whyNot(view, command), draft } };
}
