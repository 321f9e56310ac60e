import { House } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../engine/message';
import { Button } from '../ui/button';
import { t } from '../ui/translate';
import { ErrorScreen } from './error-screen';
import { go, HOME } from './routes';

export function NotHere({ problem, children }: { problem: Phrase; children?: ComponentChildren }): VNode {
  return (
    <main class="page-body">
      <h1 class="visually-hidden">Go-Bag</h1>
      <ErrorScreen title={t('This cannot be opened')} problem={problem}>
        {children}
        <Button kind="main" icon={House} onPress={() => go(HOME)}>
          {t('Go home')}
        </Button>
      </ErrorScreen>
    </main>
  );
}
