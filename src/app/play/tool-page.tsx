import { useSignal } from '@preact/signals';
import { CircleHelp } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameCover, GameKit } from '../../parts/kit';
import { Button } from '../../ui/button';
import { t, translate } from '../../ui/translate';
import { RulesDialog } from '../dialogs/rules-dialog';
import { Lobby } from './lobby';

export function ToolPage({ cover, kit }: { cover: GameCover; kit: GameKit }): VNode {
  const reading = useSignal(false);
  const help = (
    <Button
      kind="ghost"
      icon={CircleHelp}
      aria-label={t('Rules for this screen')}
      onPress={() => (reading.value = true)}
    />
  );
  return (
    <Lobby cover={cover} title={translate(cover.tool?.name) ?? cover.title} tools={help}>
      {kit.Tool && <kit.Tool />}
      {reading.value && (
        <RulesDialog cover={cover} kit={kit} topic={kit.reference.toolTopic} onClose={() => (reading.value = false)} />
      )}
    </Lobby>
  );
}
