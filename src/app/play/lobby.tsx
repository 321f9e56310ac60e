import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameCover } from '../../parts/kit';
import { DialogExtras } from '../../ui/contexts';
import { useGameLook } from '../accent';
import type { Limits } from '../dialogs/care-dialog';
import { HomeButton } from '../home-button';
import { StopButton, StopCover } from './stop';

interface LobbyProps {
  cover: GameCover;
  title: string;
  limits?: Limits;
  /** Buttons for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a game's screens that have no game behind them yet: its setup and its tool. */
export function Lobby({ cover, title, limits, tools, children }: LobbyProps): VNode {
  const stopped = useSignal(false);
  const stop = useMemo(() => <StopButton stopped={stopped} />, [stopped]);
  const goOn = (): void => {
    stopped.value = false;
  };
  useGameLook(cover);
  return (
    <DialogExtras.Provider value={stop}>
      <header class="top-bar lobby-bar">
        <HomeButton />
        <h1 class="sign">{title}</h1>
        {tools}
        <StopButton stopped={stopped} />
      </header>
      <main class="page-body">{children}</main>
      {stopped.value && <StopCover limits={limits} onGoOn={goOn} onClose={goOn} />}
    </DialogExtras.Provider>
  );
}
