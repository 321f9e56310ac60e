import { ChevronsUp, Dices, Siren, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../../engine/words';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/choice';
import { Screen } from '../../../../ui/screen';
import { DANGERS } from '../../content/ideas';
import { BASE_DIFFICULTY, situationalDangers } from '../../rules/dangers';
import type { Command } from '../../rules/game';
import { characterOf } from '../../rules/lookup';
import { contenders, singledOut } from '../../rules/roll-off';
import { doomLimit } from '../../rules/seats';
import { startingDangers } from '../../rules/tension-point';
import { dangerLimits } from '../../rules/terms';
import { type AtTable, draftFor } from '../at-table';
import { openPlan } from '../challenge/plan';
import { SameChallenge } from '../challenge/same-challenge';
import { Clock, Strip, Tension } from '../parts/meters';
import { Group, NameOrIdea } from '../parts/picks';
import { PointStep } from './point-step';

export function Commit({ table, command, children }: AtTable & { command: Command; children: string }): VNode {
  return (
    <Button kind="main" blocked={table.check(command)?.reason} onPress={() => table.send(command)}>
      {children}
    </Button>
  );
}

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

export function NewCoreDanger({ table }: AtTable): VNode {
  const view = table.view.value;
  const known = situationalDangers(view);
  const draft = draftFor(table, 'core-danger', view.tension, {
    danger: known.length === 1 ? known[0]?.id : undefined,
    name: '',
  });
  return (
    <PointStep
      view={view}
      title="A new Core Danger"
      why={`From now on, every Challenge holds at least ${view.tension} Core Dangers, and every Skate or refusal costs ${view.tension} devolutions.`}
      prompt={known.length ? 'The table picks the Danger that is here to stay.' : 'The table makes one up.'}
      actions={
        <Commit table={table} command={{ type: 'add-core-danger', ...draft.value }}>
          Make it Core
        </Commit>
      }
    >
      {known.length ? (
        <Group label="Which Situational Danger turns Core?" class="tiles dd-big-tiles">
          {known.map(({ id, name }) => (
            <Choice key={id} chosen={id === draft.value.danger} onPress={() => draft.set({ danger: id })}>
              {name}
            </Choice>
          ))}
        </Group>
      ) : (
        <NameOrIdea
          label="The new Core Danger"
          value={draft.value.name}
          ideas={DANGERS}
          taken={view.dangers}
          onChange={(name) => draft.set({ name })}
        />
      )}
    </PointStep>
  );
}

export function Tally({ table }: AtTable): VNode {
  const view = table.view.value;
  const draft = draftFor<{ danger?: string }>(table, 'tally', view.tension, {});
  return (
    <PointStep
      view={view}
      title="An old Danger hardens"
      why="Each tally makes a starting Core Danger one harder to beat, for good."
      prompt="The table picks which."
      actions={
        <Commit table={table} command={{ type: 'tally-danger', ...draft.value }}>
          Add the tally
        </Commit>
      }
    >
      <Group label="Which takes the tally?" class="tiles dd-big-tiles">
        {startingDangers(view).map(({ id, name, tallies }) => (
          <Choice
            key={id}
            class="dd-grave"
            chosen={id === draft.value.danger}
            detail={`${BASE_DIFFICULTY + tallies}+ becomes ${BASE_DIFFICULTY + tallies + 1}+`}
            onPress={() => draft.set({ danger: id })}
          >
            {name}
          </Choice>
        ))}
      </Group>
    </PointStep>
  );
}

export function RollOff({ table }: AtTable): VNode {
  const view = table.view.value;
  const tied = contenders(view);
  const stake = view.owed === 'code-red' ? 'faces the Code Red' : 'tells of the way out';
  return (
    <PointStep
      view={view}
      title="A roll-off"
      why={`Whoever has the most Failure marks ${stake}. ${tied.length} are tied, on ${tied[0]?.marks ?? 0}.`}
      prompt={`The highest roll ${stake}.`}
      actions={
        <Button kind="main" icon={Dices} onPress={() => table.send({ type: 'roll-off' })}>
          Roll off
        </Button>
      }
    >
      <Group label="With real dice, tap whoever rolled highest" class="tiles dd-big-tiles">
        {tied.map(({ id, name }) => (
          <Button key={id} onPress={() => table.send({ type: 'roll-off', picked: id })}>
            {name}
          </Button>
        ))}
      </Group>
    </PointStep>
  );
}

export function CodeRed({ table }: AtTable): VNode {
  const view = table.view.value;
  const who = singledOut(view);
  if (!who) return <RollOff table={table} />;
  const { name } = characterOf(view, who);
  return (
    <PointStep
      view={view}
      title="Code Red"
      why="It falls on the living character with the most Failure marks, and cannot be refused."
      prompt={`The others pick the Dangers. ${name} rolls.`}
      actions={
        <Button kind="main" icon={Siren} onPress={() => openPlan(table, { kind: 'code-red', who })}>
          Face the Code Red
        </Button>
      }
    >
      <div class="dd-poster dd-poster-red">
        <Siren />
        <p class="sign" dir="auto">
          {name}
        </p>
        <p>must beat {counted(dangerLimits(view, 'code-red').most, 'Core Danger')}, every one, or die.</p>
      </div>
    </PointStep>
  );
}

export function ZeroChallenge({ table }: AtTable): VNode {
  const view = table.view.value;
  const refused = view.previous?.stakes.kind === 'zero';
  return (
    <PointStep
      view={view}
      title="The Zero Challenge"
      why="The first Challenge at the new Tension, and the only way to find a Survival Option."
      prompt={refused ? 'It was refused. Pass it on, or drop it.' : 'The table picks who sets it and who rolls.'}
      actions={
        <>
          {refused && (
            <Button big onPress={() => table.send({ type: 'drop-challenge' })}>
              Drop it
            </Button>
          )}
          <Button kind="main" icon={Dices} onPress={() => openPlan(table, { kind: 'zero' })}>
            Set the Zero Challenge
          </Button>
        </>
      }
    >
      <div class="dd-poster paper">
        <p class="eyebrow">The Need</p>
        <p class="sign">Find a way out</p>
        <p>A Blitz or a Skate reveals one. A Death reveals nothing.</p>
      </div>
      <SameChallenge table={table} />
    </PointStep>
  );
}
