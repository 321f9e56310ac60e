import { ChevronsUp, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { Screen } from '../../../../ui/screen';
import { doomLimit } from '../../rules/seats';
import type { AtTable } from '../at-table';
import { Clock, Strip, Tension } from '../parts/meters';

export function Alarm({ table }: AtTable): VNode {
  const view = table.view.value;
  const left = doomLimit(view) - view.tension;
  const warning =
    left === 1 ? 'This is the last one that you can survive.' : 'Things get worse, and a way out may show itself.';
  return (
    <Screen
      prompt={<b>{left > 0 ? 'Everyone stop and look up.' : 'There is no room left for Tension to rise.'}</b>}
      actions={
        <Button kind="main" icon={left > 0 ? ChevronsUp : Skull} onPress={() => table.send({ type: 'raise-tension' })}>
          {left > 0 ? `Raise Tension to ${view.tension + 1}` : 'Meet your doom'}
        </Button>
      }
    >
      <Strip view={view} />
      <div class="dd-alarm">
        <Clock view={view} />
        <div class="stack">
          <h2 class="sign">Tension Point</h2>
          <p>The Clock has run out. {left > 0 ? warning : 'This is the end.'}</p>
          <Tension view={view} />
        </div>
      </div>
    </Screen>
  );
}
