import { ThumbsDown, ThumbsUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, t, translate } from '../../../../ui';
import { motionInWords } from '../../rules/polls';
import type { Poll } from '../../rules/state';
import type { AtTable } from '../table';

/** Once it is cast, it looks the same whichever way it went. */
export function Ballot({ table, poll, who }: AtTable & { poll: Poll; who: string }): VNode {
  const [changing, setChanging] = useState(false);
  const cast = async (aye: boolean): Promise<void> => {
    if (await table.send({ type: 'cast-ballot', who, aye })) setChanging(false);
  };
  return (
    <section class="stack panel gs-ballot" aria-label={t('A vote')}>
      <b class="gs-lead">{translate(motionInWords(table.view.value, poll.motion))}</b>
      {poll.ballots[who] && !changing ? (
        <div key="cast" class="row">
          <p role="status">{t('Your ballot is in. Only the totals will be shown.')}</p>
          <Button onPress={() => setChanging(true)}>{t('Change my vote')}</Button>
        </div>
      ) : (
        <div key="open" class="row">
          <Button big kind="outline" icon={ThumbsUp} onPress={() => cast(true)}>
            {t(/* On a ballot. */ 'vote::For')}
          </Button>
          <Button big kind="outline" icon={ThumbsDown} onPress={() => cast(false)}>
            {t(/* On a ballot. */ 'vote::Against')}
          </Button>
        </div>
      )}
    </section>
  );
}
