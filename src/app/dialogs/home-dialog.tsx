import type { VNode } from 'preact';
import { accentOf } from '../accent';
import { coverOf } from '../covers';
import { PasteDialog } from '../files/importing';
import { kits } from '../kits';
import { InstallDialog } from './install-dialog';
import { LanguageDialog } from './language-dialog';
import { PrintDialog } from './print-dialog';
import { RulesDialog } from './rules-dialog';
import { SettingsDialog } from './settings-dialog';

export type HomeDialogName =
  { is: 'install' | 'language' | 'settings' | 'paste' } | { is: 'rules' | 'print'; game: string };

const GENERAL = { install: InstallDialog, language: LanguageDialog, settings: SettingsDialog, paste: PasteDialog };

export function HomeDialog({ name, onClose }: { name: HomeDialogName; onClose(): void }): VNode | null {
  if (!('game' in name)) {
    const General = GENERAL[name.is];
    return <General onClose={onClose} />;
  }
  const cover = coverOf(name.game);
  const kit = kits.value[name.game];
  if (!cover || !kit) return null;
  const OfGame = name.is === 'rules' ? RulesDialog : PrintDialog;
  return (
    <div class="accented" style={accentOf(cover)}>
      <OfGame cover={cover} kit={kit} onClose={onClose} />
    </div>
  );
}
