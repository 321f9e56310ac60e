import { Download, EllipsisVertical, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { installPrompt } from '../../platform/install';
import { offlineState } from '../../platform/offline';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';

export function InstallDialog({ onClose }: { onClose(): void }): VNode {
  const prompt = installPrompt.value;
  const install = (): void => {
    // The browser lets each prompt be shown once.
    installPrompt.value = undefined;
    void prompt?.prompt();
    onClose();
  };
  return (
    <Dialog
      title="Install Go-Bag"
      size="wide"
      onClose={onClose}
      actions={
        prompt && (
          <Button kind="main" icon={Download} onPress={install}>
            Install on this device
          </Button>
        )
      }
    >
      <p>
        Installed, it opens from its own icon with no network, and the browser is far less likely to clear its games.
      </p>
      {offlineState.value === 'unsupported' && (
        <Problem>
          This address cannot be installed or used offline, and the screen may go to sleep. That takes an HTTPS address.
          Both games still play here.
        </Problem>
      )}
      <div class="tiles install-steps">
        <section class="paper">
          <h3 class="sign">iPad</h3>
          <ol>
            <li>Open this page in Safari.</li>
            <li>
              Tap Share <Share />, then “Add to Home Screen”.
            </li>
            <li>Open the new icon while online, and wait for “Ready offline”.</li>
          </ol>
          <p class="muted">Before iPadOS 18.4, set Auto-Lock to Never while you play.</p>
        </section>
        <section class="paper">
          <h3 class="sign">Android</h3>
          <ol>
            <li>Open this page in Chrome.</li>
            <li>
              Tap the menu <EllipsisVertical />, then “Install app” or “Add to Home screen”.
            </li>
            <li>Open the new icon while online, and wait for “Ready offline”.</li>
          </ol>
        </section>
      </div>
      <p>
        <b>Install first, then play.</b> On an iPad, Safari and the installed app each keep their own games. To move a
        game, export it from its menu here, and import the file there.
      </p>
    </Dialog>
  );
}
