import type { VNode } from 'preact';
import { Field } from '../../../../ui/field';
import { NEEDS, PLACES } from '../../content/ideas';
import { FRAMING_PARTS } from '../../content/terms';
import { present } from '../../rules/lookup';
import { BLANK_SCENE } from '../../rules/scenes';
import { type Closable, draftFor } from '../at-table';
import { Form } from '../parts/form';
import { OneNamed } from '../parts/picks';

const IDEAS: Partial<Record<string, string[]>> = { where: PLACES, what: NEEDS };

export function FrameScene({ table, onClose }: Closable): VNode {
  const view = table.view.value;
  const number = view.scenes + (view.scene ? 0 : 1);
  const draft = draftFor(table, 'scene', number, view.scene ?? BLANK_SCENE);
  const fields = FRAMING_PARTS.map(({ part, label }) => (
    <Field
      key={part}
      label={label}
      value={draft.value[part]}
      ideas={IDEAS[part]}
      onChange={(text) => draft.set({ [part]: text })}
    />
  ));
  return (
    <Form
      table={table}
      title={`Scene ${number}`}
      size="wide"
      action={view.scene ? 'Keep this' : 'Begin the scene'}
      command={{ type: 'frame-scene', framing: draft.value }}
      onDone={draft.clear}
      onClose={onClose}
    >
      <OneNamed
        label="The Scene Framer: whoever has an idea"
        among={present(view)}
        value={draft.value.framer}
        onChange={(framer) => draft.set({ framer })}
      />
      <div class="dd-fields">
        <div class="stack">
          <p class="muted">The Framer says these. Typing is optional.</p>
          {fields.slice(0, 3)}
        </div>
        <div class="stack">
          <p class="muted">Anyone may add these.</p>
          {fields.slice(3)}
        </div>
      </div>
    </Form>
  );
}
