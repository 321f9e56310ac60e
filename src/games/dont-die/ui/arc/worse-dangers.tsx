import type { VNode } from 'preact';
import { Choice } from '../../../../ui/choice';
import { DANGERS } from '../../content/ideas';
import { BASE_DIFFICULTY, situationalDangers } from '../../rules/dangers';
import { startingDangers } from '../../rules/tension-point';
import { type AtTable, draftFor } from '../at-table';
import { Commit } from '../parts/commit';
import { Group, NameOrIdea } from '../parts/picks';
import { PointStep } from './point-step';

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
