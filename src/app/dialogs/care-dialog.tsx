import type { VNode } from 'preact';
import type { Draft } from '../../client/draft';
import type { GameKit } from '../../parts/kit';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { translate } from '../../ui/translate';

export interface Limits {
  lines: string;
  veils: string;
}

export function CareCredit(): VNode {
  return (
    <small class="muted">
      The stop button follows the X-Card, by John Stavropoulos. Lines and Veils are by Ron Edwards.
    </small>
  );
}

interface CareDialogProps {
  kit: GameKit;
  limits: Draft<Limits>;
  onClose(): void;
}

export function CareDialog({ kit, limits, onClose }: CareDialogProps): VNode {
  const field = (name: keyof Limits, label: string): VNode => (
    <Field label={label} rows={3} value={limits.value[name]} onChange={(text) => limits.set({ [name]: text })} />
  );
  return (
    <Dialog
      title="Care for the table"
      size="wide"
      onClose={onClose}
      actions={
        <Button kind="main" onPress={onClose}>
          Done
        </Button>
      }
    >
      <section class="paper content-notes">
        <h3 class="eyebrow">Content notes, to read aloud</h3>
        <ul>
          {kit.contentNotes.map((note) => (
            <li key={note}>{translate(note)}</li>
          ))}
        </ul>
        <p>Anyone may press Stop at any time. Nobody asks who, or why.</p>
      </section>
      <div class="tiles limits-fields">
        {field('lines', 'Lines: not in this story at all')}
        {field('veils', 'Veils: may happen, but out of sight')}
      </div>
      <small class="muted">These stay in the game’s menu and its export, and out of its history and chronicle.</small>
      <CareCredit />
    </Dialog>
  );
}
