import type { Message } from '../../../../engine';
import { find, namesOf } from '../../rules/people';
import type { View } from '../../rules/view';

/** The names of those whom tonight's rations harmed, by how they are now. */
export function harmedTonight(view: View): Record<'dead' | 'unwell', Message | false> {
  const harmed = view.supper?.harmed.map(({ who }) => who) ?? [];
  const those = (health: 'dead' | 'unwell'): Message | false => {
    const ids = harmed.filter((id) => find(view, id)?.health === health);
    return ids.length > 0 && namesOf(view, ids, 5);
  };
  return { dead: those('dead'), unwell: those('unwell') };
}
