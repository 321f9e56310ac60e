import { Eye, FlaskConical } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t } from '../../../../ui';
import { nameOf } from '../../rules/people';
import { opens } from '../dialogs/open-dialog';
import { DealtCard } from '../opening/dealt-card';
import type { AtTable } from '../table';
import { Prompt } from './prompt';

/** With real tokens the Prepper picks them out by hand, so the tablet stays where it is. */
export function PillDrawn({ table }: AtTable): VNode {
  const view = table.view.value;
  const rank = view.pill?.rank ?? 'joker';
  const { tokens } = view.options;
  const values = { name: nameOf(view, view.prepper), count: view.worth[rank] };
  return (
    <Prompt
      grave
      icon={FlaskConical}
      title={t('The poison pill')}
      actions={
        tokens ? (
          <Button kind="main" onPress={() => table.send({ type: 'spend-pill' })}>
            {t('They are destroyed')}
          </Button>
        ) : (
          <Button kind="main" icon={Eye} onPress={opens(table, { kind: 'destroy' })}>
            {t('Choose what goes')}
          </Button>
        )
      }
    >
      <div class="gs-pair">
        <DealtCard card={{ rank }} turn />
      </div>
      <p>
        {tokens
          ? t(
              '{name} takes any {count, plural, one {# token} other {# tokens}} from the store, out of the game. If it holds fewer, everything goes.',
              values,
            )
          : t('{name} destroys {count} from the store, in any mix. If it holds fewer, everything goes.', values)}
      </p>
    </Prompt>
  );
}
