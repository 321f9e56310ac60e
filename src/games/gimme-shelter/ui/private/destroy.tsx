import type { VNode } from 'preact';
import { Button, rich, Stepper, t, translate } from '../../../../ui';
import { Amount, RESOURCES } from '../../rules/fields';
import { pillToll } from '../../rules/pill';
import { NOTHING, total } from '../../rules/supplies';
import type { View } from '../../rules/view';
import { dialogDraft, type OpenDialogProps } from '../dialogs/open-dialog';
import { RESOURCE_NAMES } from '../resource-names';
import { NothingLeft, PrivateSubmit, ShelterLook } from './shelter-look';

const FIELDS = { food: Amount, medicine: Amount, ammo: Amount };

export function Destroy(props: OpenDialogProps): VNode {
  function secret(view: View, kept: boolean, done: () => void): VNode {
    if (!view.pill || view.pill.spent) return <NothingLeft />;
    const store = { ...NOTHING, ...view.store };
    const toll = pillToll(view.worth[view.pill.rank], store);
    const draft = dialogDraft(props, FIELDS, toll === total(store) ? store : NOTHING);
    const destroyed = draft.value;
    const food = Math.max(0, Math.min(toll - destroyed.medicine - destroyed.ammo, store.food));
    return (
      <div class="gs-destroy stack">
        <p class="gs-lead">
          {rich('<b>Choose {count} to destroy.</b> So far: {chosen}.', { count: toll, chosen: total(destroyed) })}
        </p>
        {RESOURCES.map((resource) => (
          <Stepper
            key={resource}
            label={translate(RESOURCE_NAMES[resource])}
            value={destroyed[resource]}
            shown={t('{count} of {total}', { count: destroyed[resource], total: store[resource] })}
            onChange={(count) => draft.set({ [resource]: Math.min(count, store[resource]) })}
          />
        ))}
        <Button onPress={() => draft.set({ food })}>{t('Make up the rest with food')}</Button>
        <PrivateSubmit table={props.table} command={{ type: 'spend-pill', destroyed }} kept={kept} done={done}>
          {t('Destroy them')}
        </PrivateSubmit>
      </div>
    );
  }
  return <ShelterLook {...props} who={[props.table.view.value.prepper]} secret={secret} />;
}
