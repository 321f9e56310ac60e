import '../styles/phone.css';
import { ArrowLeft, AudioLines, Eye, PenLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Screen, t, translate, useDialog } from '../../../../ui';
import { fateInWords, verdictOf } from '../../content/fates';
import { fateOf, survives } from '../../rules/ending';
import { declinersOf } from '../../rules/event-effects';
import { find, isPresent } from '../../rules/people';
import { households, type Person, type View } from '../../rules/view';
import { Tags, tagsOf } from '../bunker/tags';
import { FamilyLabel, headingOf, personaInWords } from '../cast/family-label';
import { CardFace, chapterOf, TimeLeft } from '../display/moment';
import { sideBySide } from '../side-by-side';
import { SoundboardDialog } from '../sound/soundboard';
import type { AtTable } from '../table';
import { Ballot } from './ballot';
import { OwnStory } from './own-story';
import { hasSecrets, Secrets } from './secrets';

const BackIcon = (): VNode => <ArrowLeft class="mirrored" />;

function Household({ view, me }: { view: View; me: Person }): VNode {
  const { family, members = [], place = 0 } = households(view).find(({ members }) => members.includes(me)) ?? {};
  return (
    <section class="stack panel gs-own-home" aria-label={t('My story')}>
      <FamilyLabel family={family} place={place} />
      {headingOf(family).rest.length > 0 && <p class="muted">{sideBySide(...headingOf(family).rest)}</p>}
      {[me, ...members.filter((other) => other !== me)].map((person) => (
        <div key={person.id}>
          <b class={person === me ? 'accent gs-lead' : undefined}>{sideBySide(person.name)}</b>{' '}
          {sideBySide(personaInWords(person), ...person.traits)}
          {/* No pocket: it is in this view, and must stay under its cover. */}
          <Tags tags={tagsOf(view, person)} />
        </div>
      ))}
    </section>
  );
}

export function Phone({ table, player }: AtTable & { player: string }): VNode | null {
  const view = table.view.value;
  const { clock, poll, card, phase } = view;
  const me = find(view, player);
  const [looking, setLooking] = useState(false);
  const [dialog, open, close] = useDialog<'story' | 'sounds'>();
  const voting = poll !== undefined && me !== undefined && isPresent(me);
  const secrets = me !== undefined && hasSecrets(view, me);
  // A vote, or a change of fate, brings the phone back to its first page.
  useEffect(() => setLooking(false), [voting, secrets, me && isPresent(me)]);
  if (!me) return null;

  const head = (
    <div class="gs-phone-head">
      {looking && <Button icon={BackIcon} aria-label={t('Back')} onPress={() => setLooking(false)} />}
      <h2 class="sign">{chapterOf(view)}</h2>
      {clock && <TimeLeft table={table} clock={clock} />}
    </div>
  );
  if (looking && secrets) {
    return (
      <Screen key="secrets" class="gs-phone gs-phone-secrets">
        {head}
        <Secrets table={table} me={me} />
      </Screen>
    );
  }
  const writing = phase === 'deal' || phase === 'briefing';
  const write = (
    <Button kind={writing ? 'main' : 'ghost'} icon={PenLine} onPress={() => open('story')}>
      {t('Write my story')}
    </Button>
  );
  const actions = (writing || secrets) && (
    <>
      {secrets && (
        <Button big kind={writing || voting ? 'plain' : 'main'} icon={Eye} onPress={() => setLooking(true)}>
          {t('My secrets')}
        </Button>
      )}
      {writing && write}
    </>
  );
  return (
    <>
      <Screen class="gs-phone" showing={[phase, voting]} actions={actions}>
        {head}
        {voting && <Ballot table={table} poll={poll} who={player} />}
        {phase === 'over' && (
          <p class="panel paper gs-own-home">
            <b class="gs-lead">
              {survives(fateOf(me, view))
                ? t('{count, plural, other {{names}: you live.}}', { count: 1, names: me.name })
                : t('{count, plural, other {{names}: you die.}}', { count: 1, names: me.name })}
            </b>{' '}
            {translate(verdictOf(view))} {translate(fateInWords(me, view))}
          </p>
        )}
        {card && !view.ended && <CardFace view={view} drawn={card} />}
        {declinersOf(view).includes(player) && (
          <Button onPress={() => table.send({ type: 'decline-affair', who: player })}>
            {t('{name} declines', { name: me.name })}
          </Button>
        )}
        {!isPresent(me) && !view.ended && (
          <Button big icon={AudioLines} onPress={() => open('sounds')}>
            {t('Soundboard')}
          </Button>
        )}
        <Household view={view} me={me} />
        {!writing && !view.ended && write}
        {view.options.tokens && isPresent(me) && !view.ended && (
          <p class="muted">{t('Supplies are real tokens. Pass them by hand.')}</p>
        )}
      </Screen>
      {dialog === 'story' && <OwnStory table={table} me={me} onClose={close} />}
      {dialog === 'sounds' && <SoundboardDialog onClose={close} />}
    </>
  );
}
