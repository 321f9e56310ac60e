import { BookOpen, Footprints, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameCover } from '../../parts/kit';
import { Button } from '../../ui/button';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { accentOf } from '../accent';
import type { HomeDialogName } from '../dialogs/home-dialog';
import { loadLazyPages } from '../loading';
import { go } from '../routes';

export function Door({ cover, onOpen }: { cover: GameCover; onOpen(name: HomeDialogName): void }): VNode {
  const { id, title, pitch, authors, players, Icon, tool, teaches } = cover;
  const openSample = (): Promise<void> => {
    const opening = loadLazyPages().then((loaded) => loaded.openSample(id));
    guardTaps(opening);
    return opening;
  };
  return (
    <section class="door accented" aria-label={title} style={accentOf(cover)}>
      <div class="door-sign">
        <h2 class="sign">{title}</h2>
        <Icon />
      </div>
      <p class="door-pitch">{translate(pitch)}</p>
      <div class="door-extras">
        {teaches && (
          <Button kind="ghost" icon={Footprints} onPress={() => go({ page: 'learn', id })}>
            {t('Learn to play')}
          </Button>
        )}
        <Button kind="ghost" icon={BookOpen} onPress={() => onOpen({ is: 'rules', game: id })}>
          {t('Rules')}
        </Button>
        <Button kind="ghost" icon={Printer} onPress={() => onOpen({ is: 'print', game: id })}>
          {t(/* A verb, on a button. */ 'Print')}
        </Button>
        {tool && (
          <Button kind="ghost" icon={tool.Icon} onPress={() => go({ page: 'tool', id })}>
            {translate(tool.name)}
          </Button>
        )}
      </div>
      <small class="muted">
        {t('A game by {authors}', { authors })} · {translate(players)}
      </small>
      <div class="door-actions">
        <Button kind="main" onPress={() => go({ page: 'new', id })}>
          {t('New game')}
        </Button>
        <Button big onPress={openSample}>
          {t(/* Opens a ready-made game to try things in. */ 'Open sample')}
        </Button>
      </div>
    </section>
  );
}
