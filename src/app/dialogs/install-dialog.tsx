import { Download, EllipsisVertical, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../engine/message';
import { installPrompt } from '../../platform/install';
import { offlineState } from '../../platform/offline';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { rich } from '../../ui/rich';
import { t } from '../../ui/translate';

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
      title={t('Install Go-Bag')}
      size="wide"
      onClose={onClose}
      actions={
        prompt && (
          <Button kind="main" icon={Download} onPress={install}>
            {t('Install on this device')}
          </Button>
        )
      }
    >
      <p>
        {t(
          'Installed, it opens from its own icon with no network, and the browser is far less likely to clear its games.',
        )}
      </p>
      {offlineState.value === 'unsupported' && (
        <Problem>
          {msg(
            'This address cannot be installed or used offline, and the screen may go to sleep. That takes an HTTPS address. Both games still play here.',
          )}
        </Problem>
      )}
      <div class="tiles install-steps">
        <section class="paper">
          <h3 class="sign">iPad</h3>
          <ol>
            <li>{t('Open this page in Safari.')}</li>
            <li>
              {rich(/* Use Safari’s own words. */ 'Tap Share {icon}, then “Add to Home Screen”.', { icon: <Share /> })}
            </li>
            <li>{t('Open the new icon while online, and wait for “Ready offline”.')}</li>
          </ol>
          <p class="muted">{t('Before iPadOS 18.4, set Auto-Lock to Never while you play.')}</p>
        </section>
        <section class="paper">
          <h3 class="sign">Android</h3>
          <ol>
            <li>{t('Open this page in Chrome.')}</li>
            <li>
              {rich(/* Use Chrome’s own words. */ 'Tap the menu {icon}, then “Install app” or “Add to Home screen”.', {
                icon: <EllipsisVertical />,
              })}
            </li>
            <li>{t('Open the new icon while online, and wait for “Ready offline”.')}</li>
          </ol>
        </section>
      </div>
      <p>
        {rich(
          '<b>Install first, then play.</b> On an iPad, Safari and the installed app each keep their own games. To move a game, export it from its menu here, and import the file there.',
        )}
      </p>
    </Dialog>
  );
}
