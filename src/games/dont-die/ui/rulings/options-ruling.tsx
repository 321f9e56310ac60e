import type { VNode } from 'preact';
import { Switch } from '../../../../ui/choice';
import { Dialog } from '../../../../ui/dialog';
import { OPTION_NAMES } from '../../content/terms';
import { SWITCHABLE_OPTIONS } from '../../rules/rulings';
import type { Closable } from '../at-table';

/** Each switch is a ruling of its own. */
export function OptionsRuling({ table, onClose }: Closable): VNode {
  const { options } = table.view.value;
  return (
    <Dialog title="Options" onClose={onClose}>
      <div class="dd-list">
        {SWITCHABLE_OPTIONS.map((option) => (
          <Switch
            key={option}
            on={options.includes(option)}
            detail={OPTION_NAMES[option].changes}
            onChange={(on) => table.send({ type: 'switch-option', option, on })}
          >
            {OPTION_NAMES[option].name}
          </Switch>
        ))}
      </div>
    </Dialog>
  );
}
