import { t } from '../../ui/translate';
import { Group } from '../picks';
import './rulings.css';
import { ChevronRight, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useDialog } from '../../ui/use-dialog';

/** One thing that the table can correct. */
export interface RulingTopic {
  /** Unique among all the groups. */
  id: string;
  name: string;
  /** How it stands now. */
  detail?: string;
  /** It adds something, rather than correcting what is there. */
  adds?: boolean;
  dialog?(onClose: () => void): VNode;
  /** In place of a dialog, for a ruling that has nothing to ask. */
  act?(): unknown;
}

export interface RulingGroup {
  label: string;
  topics: RulingTopic[];
}

function Topic({ topic, onPress }: { topic: RulingTopic; onPress(): void }): VNode {
  return topic.adds ? (
    <Button kind="outline" icon={Plus} onPress={onPress}>
      {topic.name}
    </Button>
  ) : (
    <Pressable class="choice" onPress={onPress}>
      <span class="choice-words">
        <b dir="auto">{topic.name}</b> {topic.detail && <small>{topic.detail}</small>}
      </span>
      <ChevronRight class="mirrored" />
    </Pressable>
  );
}

/** Everything on the table, each a tap away from its correction. */
export function RulingsDialog({ groups, onClose }: { groups: RulingGroup[]; onClose(): void }): VNode {
  const [openId, open, close] = useDialog<string>();
  const opened = groups.flatMap(({ topics }) => topics).find(({ id }) => id === openId);
  return (
    <>
      <Dialog title={t('Table rulings')} size="wide" class="rulings" onClose={onClose}>
        <p class="muted">{t('The table outranks the app. Put anything right; the history will say so.')}</p>
        {groups.map(({ label, topics }) => (
          <Group key={topics[0]?.id} label={label}>
            {topics.map((topic) => (
              <Topic key={topic.id} topic={topic} onPress={topic.act ?? (() => open(topic.id))} />
            ))}
          </Group>
        ))}
      </Dialog>
      {opened?.dialog?.(close)}
    </>
  );
}
