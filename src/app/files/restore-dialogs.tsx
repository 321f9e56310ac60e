import type { VNode } from 'preact';
import type { Arrival } from '../../host/placing';
import type { ImportedBackup } from '../../host/restore-backup';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { t } from '../../ui/translate';
import { go } from '../routes';

const MOST_PROBLEMS_SHOWN = 20;

export interface Progress {
  done: number;
  total: number;
  stop(): void;
}

export function RestoreProgress({ done, total, stop }: Progress): VNode {
  return (
    <Dialog
      title={t('Restoring the backup')}
      onClose={stop}
      actions={
        <Button big onPress={stop}>
          {t('Stop here')}
        </Button>
      }
    >
      <progress class="restore-progress" aria-label={t('Games restored')} value={done} max={total} />
      <p key={done}>{t('{done} of {total, plural, one {# game} other {# games}} done.', { done, total })}</p>
    </Dialog>
  );
}

export function BackupReport(props: ImportedBackup & { onClose(): void }): VNode {
  const { games, packs, cardsAdded, problems, onClose } = props;
  const packsThat = (arrival: Arrival): number => packs.filter((other) => other === arrival).length;
  const count = (arrival: Arrival): number => games.filter((game) => game.arrival === arrival).length;
  const [known, updated, beside] = [count('known'), count('updated'), count('beside')];
  const undeleted = games.filter((game) => game.undeleted).length;
  const unshown = problems.length - MOST_PROBLEMS_SHOWN;
  const restored = games.length || packs.length || cardsAdded ? t('Backup partly restored') : t('Nothing was restored');
  const toLibrary = (): void => {
    onClose();
    go({ page: 'library' });
  };
  return (
    <Dialog
      title={problems.length ? restored : t('Backup restored')}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={toLibrary}>
          {t('See the library')}
        </Button>
      }
    >
      <p>{t('{count, plural, one {# game} other {# games}} added.', { count: count('new') })}</p>
      {known > 0 && (
        <p>{t('{count, plural, one {# game was} other {# games were}} already here.', { count: known })}</p>
      )}
      {updated > 0 && (
        <p>
          {t('{count, plural, one {# game} other {# games}} got newer notes, such as a name, lines or veils.', {
            count: updated,
          })}
        </p>
      )}
      {undeleted > 0 && (
        <p>
          {t('{count, plural, one {# deleted game is} other {# deleted games are}} back in the library.', {
            count: undeleted,
          })}
        </p>
      )}
      {beside > 0 && (
        <p>
          {t(
            '{count, plural, one {# game} other {# games}} differed from what is here, and came in as a copy beside it.',
            { count: beside },
          )}
        </p>
      )}
      {packsThat('new') > 0 && (
        <p>{t('{count, plural, one {# pack} other {# packs}} added.', { count: packsThat('new') })}</p>
      )}
      {packsThat('known') > 0 && (
        <p>
          {t('{count, plural, one {# pack was} other {# packs were}} already here.', { count: packsThat('known') })}
        </p>
      )}
      {packsThat('beside') > 0 && (
        <p>
          {t(
            '{count, plural, one {# pack} other {# packs}} differed from what is here, and came in as a copy beside it.',
            { count: packsThat('beside') },
          )}
        </p>
      )}
      {cardsAdded > 0 && (
        <p>{t('{count, plural, one {# card} other {# cards}} of the group’s own added.', { count: cardsAdded })}</p>
      )}
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem, at) => (
        <Problem key={at}>{problem}</Problem>
      ))}
      {unshown > 0 && (
        <p>
          {t('{count, plural, one {# more problem is} other {# more problems are}} not listed.', { count: unshown })}
        </p>
      )}
    </Dialog>
  );
}
