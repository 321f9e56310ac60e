import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { t } from '../ui/translate';
import { BackArrow } from './arrows';
import { go, HOME } from './routes';

/** The first thing in a page's top bar. */
export function HomeButton(): VNode {
  const name = t(/* The app’s first screen. */ 'Home');
  return <Button kind="ghost" icon={BackArrow} aria-label={name} onPress={() => go(HOME)} />;
}
