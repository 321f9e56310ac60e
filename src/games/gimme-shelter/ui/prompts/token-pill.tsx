import { FlaskConical } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t } from '../../../../ui';
import { nameOf } from '../../rules/people';
import { DealtCard } from '../opening/dealt-card';
import type { AtTable } from '../table';
import { Prompt } from './prompt';

/** With real tokens the Prepper picks them out by hand, so the tablet stays where it is. */
export function TokenPill({ table }: AtTable): VNode {
  const view = table.view.value;
  const rank = view.pill?.rank ?? 'joker';
  return (
    <Prompt
      grave
      icon={FlaskConical}
      title={t('The poison pill')}
      actions={
        <Button kind="main" onPress={() => table.send({ type: 'spend-pill' })}>
          {t('They are destroyed')}
        </Button>
      }
    >
      <div class="gs-pair">
        <DealtCard card={{ rank }} turn />
      </div>
      <p>
        {t(
          '{name} takes any {count, plural, one {# token} other {# tokens}} from the store, out of the game. If it holds fewer, everything goes.',
          { name: nameOf(view, view.prepper), count: view.worth[rank] },
        )}
      </p>
    </Prompt>
  );
}
