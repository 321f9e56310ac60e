import { Ellipsis, Pencil, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { setPackDeleted } from '../../host/packs';
import { daysLeftInBin } from '../../storage/bin';
import { Button } from '../../ui/button';
import { showError } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { ago } from '../../ui/when';
import { accentOf } from '../accent';
import { coverOf } from '../covers';
import { exportParcel } from '../files/exporting';
import { go } from '../routes';
import { credits, inOneLine, type ListedPack, packKitOf, readable } from './listed-pack';
import { parcelOfPack } from './passing-on';

async function takeOutOfBin(id: string): Promise<void> {
  const refusal = await setPackDeleted(id, undefined);
  if (refusal) showError(refusal.reason);
}

function whenOf({ row }: ListedPack): string {
  if (!row) return t(/* Marks a pack that comes with the app. */ 'Built in');
  if (row.deletedAt === undefined) return ago(row.changedAt);
  return t('{days, plural, one {# day} other {# days}} left', { days: daysLeftInBin(row, Date.now()) });
}

export function PackLine({ listed, onMore }: { listed: ListedPack; onMore(): void }): VNode {
  const { pack, row } = listed;
  const [cover, content] = [coverOf(pack.game), readable(listed)?.content];
  const holds = content === undefined ? undefined : packKitOf(pack.game)?.describe(content);
  const titleId = `pack-${pack.id}`;
  const about = { 'aria-describedby': titleId };
  return (
    <li class="game-line accented" style={accentOf(cover)}>
      {cover && <cover.Icon class="game-line-icon" />}
      <div class="game-line-words">
        <p class="one-line" id={titleId}>
          <bdi>{translate(pack.title)}</bdi>
        </p>
        <p class="one-line muted">{inOneLine(cover?.title, ...(row ? credits(pack) : []), holds)}</p>
      </div>
      <p class="game-line-when muted">{whenOf(listed)}</p>
      <div class="game-line-actions">
        {row?.deletedAt !== undefined ? (
          <Button {...about} onPress={() => guardTaps(takeOutOfBin(pack.id))}>
            {t(/* Brings a deleted pack back. */ 'pack::Restore')}
          </Button>
        ) : (
          row && (
            <Button {...about} icon={Pencil} onPress={() => go({ page: 'pack', id: pack.id })}>
              {t(/* A verb, on a button. */ 'pack::Edit')}
            </Button>
          )
        )}
        <Button
          icon={Share}
          aria-label={t(/* On a button. {title} is a pack’s. */ 'Export {title}', { title: pack.title })}
          onPress={() => exportParcel(parcelOfPack(listed))}
        >
          {t(/* A verb, on a button. */ 'Export')}
        </Button>
        <Button
          {...about}
          kind="ghost"
          icon={Ellipsis}
          aria-label={t(/* Opens a pack, and what else can be done with it. */ 'pack::More')}
          onPress={onMore}
        />
      </div>
    </li>
  );
}
