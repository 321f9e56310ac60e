import { namesIn } from '../../engine/playtest';
import type { GameLog } from '../../host/saver';
import type { GameKit } from '../../parts/kit';
import { restore } from '../../storage/restore';
import { t, translate } from '../../ui/translate';
import { nameHider } from '../report/hide-names';
import { blankPack, startPack } from './listed-pack';

/** From what the room sees, and without any name that a player has had. */
export async function keepAsPack(kit: GameKit, log: GameLog): Promise<void> {
  const { rules, packs } = kit;
  if (!packs) return;
  const { timeline } = restore(rules, log.entries);
  const hide = nameHider([], namesIn(kit, timeline));
  const withoutNames = (text: string): string => {
    const hidden = hide(text);
    return typeof hidden === 'string' ? hidden : translate(hidden);
  };
  const kept = packs.fromGame(rules.view(timeline.state, 'room'), withoutNames);
  const news = t('Kept as a pack, without the players or any secret. Read it over before you pass it on.');
  await startPack({ ...blankPack(log.row.game, packs, ''), ...kept }, packs, news);
}
