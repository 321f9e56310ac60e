import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { msg } from '../engine/message';
import { showError } from './notices';

interface ErrorBoundaryProps {
  children: ComponentChildren;
  onFault?(): void;
}

/** For a part that the game can do without: if it throws, it says so and steps aside. */
export function ErrorBoundary({ children, onFault }: ErrorBoundaryProps): ComponentChildren {
  const [error] = useErrorBoundary((fault) => {
    showError(
      msg('Part of the screen broke, but the game is safe. The cause: {cause}', {
        cause: String(fault.message ?? fault),
      }),
    );
    onFault?.();
  });
  return error ? null : children;
}
