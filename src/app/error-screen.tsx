import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../engine/message';
import { Problem } from '../ui/notices';
import { Screen } from '../ui/screen';

interface ErrorScreenProps {
  title: string;
  problem: Phrase;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** What stands in for a screen that cannot be shown. */
export function ErrorScreen({ title, problem, children }: ErrorScreenProps): VNode {
  return (
    <Screen actions={children}>
      <div class="error-screen stack">
        <h2 class="sign">{title}</h2>
        <Problem>{problem}</Problem>
      </div>
    </Screen>
  );
}
