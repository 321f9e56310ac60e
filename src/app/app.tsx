import { House } from 'lucide-preact';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { msg } from '../engine/message';
import { Button } from '../ui/button';
import { NoticesOnTop } from '../ui/dialog';
import { t } from '../ui/translate';
import { useDroppedFiles } from './dropped-files';
import { ErrorScreen } from './error-screen';
import { Home } from './home/home';
import { lazyPages } from './loading';
import { go, HOME, hashOf, route } from './routes';

function Page(): VNode | null {
  const [error, retry] = useErrorBoundary();
  const at = route.value;
  const loaded = lazyPages.value;
  if (error) {
    const goHome = (): void => {
      go(HOME);
      retry();
    };
    return (
      <main class="page-body">
        <ErrorScreen
          title={t('This page broke')}
          problem={msg(/* {cause} is technical, and in English. */ 'Your games are safe. The cause: {cause}', {
            cause: String(error.message ?? error),
          })}
        >
          {at.page === 'game' && loaded && <loaded.ExportStored id={at.id} />}
          <Button kind="main" icon={House} onPress={goHome}>
            {t('Go home')}
          </Button>
        </ErrorScreen>
      </main>
    );
  }
  if (at.page === 'home') return <Home />;
  return loaded ? <loaded.PageBeyondHome route={at} /> : null;
}

export function App(): VNode {
  useDroppedFiles();
  const loaded = lazyPages.value;
  return (
    <>
      {loaded && <loaded.UnsavedWarning />}
      {loaded && <loaded.ExportStrip />}
      <Page key={hashOf(route.value)} />
      {loaded && <loaded.ImportReport />}
      <NoticesOnTop />
    </>
  );
}
