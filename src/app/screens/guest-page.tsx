import './screens.css';
import { Monitor, RefreshCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Trouble } from '../../client/lines';
import { useAnswer } from '../../client/use-answer';
import type { Visit } from '../../client/visit';
import { type Message, msg } from '../../engine/message';
import { RELAY_LIMITS } from '../../engine/relay';
import { isOlder } from '../../engine/release';
import type { AtTheDoor } from '../../engine/screens';
import type { GameCover } from '../../parts/kit';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Screen } from '../../ui/screen';
import { t, translate } from '../../ui/translate';
import { useGameLook } from '../accent';
import { coverOf } from '../covers';
import { kits } from '../kits';
import { go, HOME } from '../routes';
import { DisplayShell } from './display-shell';
import { visitAsDisplay, visitAsPhone } from './open-visit';
import { PhoneShell } from './phone-shell';

const NO_ROOM = msg('No table has this address now. Check it against “More screens” in the tablet’s menu.');
const NO_HOST = msg('The tablet is not connected. It must be awake, with the game open.');
const TROUBLES: Partial<Record<Trouble | 'connecting', Message>> = {
  malformed: NO_ROOM,
  'no-room': NO_ROOM,
  'no-host': NO_HOST,
  'no-relay': msg('The relay does not answer. Join the table’s wifi, and switch off mobile data.'),
  'relay-full': msg('The relay has as many screens as it takes. This one joins as soon as another leaves.'),
  'room-full': msg('This table has {most} screens, which is the limit. This one joins as soon as another leaves.', {
    most: RELAY_LIMITS.guests,
  }),
};
const SENT_BACK = {
  freed: msg('This screen no longer has a place at the table. Ask again, or use the tablet.'),
  refused: msg('The table did not let this screen in.'),
};

function Porch(props: { heading?: string; title: string; actions?: VNode; children?: ComponentChildren }): VNode {
  return (
    <>
      <header class="top-bar guest-bar">
        <h1 class="sign one-line">{props.heading ?? 'Go-Bag'}</h1>
      </header>
      <main class="page-body">
        <Screen actions={props.actions}>
          <div class="stack porch">
            <h2 class="sign">{props.title}</h2>
            {props.children}
          </div>
        </Screen>
      </main>
    </>
  );
}

function Door({ visit, door, cover }: { visit: Visit; door: AtTheDoor; cover: GameCover }): VNode {
  const { wish } = visit.memory.value;
  const sentBack = visit.sentBack.value;
  useGameLook(cover);
  if (wish) {
    const name = door.seats.find(({ id }) => id === wish.seat)?.name ?? t('Room display');
    const cancel = (
      <Button big onPress={() => visit.stopKnocking()}>
        {t('Cancel')}
      </Button>
    );
    return (
      <Porch heading={cover.title} title={translate(name)} actions={cancel}>
        <p>{t('Ask whoever has the tablet to let you in. It shows the same number.')}</p>
        <p class="figure accent porch-mark">{wish.mark}</p>
      </Porch>
    );
  }
  return (
    <Porch heading={cover.title} title={t('Who are you?')}>
      <Problem>{sentBack && SENT_BACK[sentBack]}</Problem>
      <div class="tiles porch-seats">
        {door.seats.map(({ id, name }) => (
          <Button key={id} onPress={() => visit.knock(id)}>
            <bdi>{translate(name)}</bdi>
          </Button>
        ))}
      </div>
      <Button kind="ghost" icon={Monitor} onPress={() => visit.knock()}>
        {t('This is a TV or a projector')}
      </Button>
    </Porch>
  );
}

function OtherRelease({ theirs }: { theirs: string }): VNode {
  const releases = { theirs, ours: import.meta.env.RELEASE };
  const tabletIsOlder = isOlder(theirs, releases.ours);
  const actions = (
    <>
      <Button big onPress={() => go(HOME)}>
        {t('Go home')}
      </Button>
      <Button kind="main" icon={RefreshCw} onPress={() => location.reload()}>
        {t('Reload')}
      </Button>
    </>
  );
  return (
    <Porch title={t('Another release')} actions={actions}>
      <Problem>
        {tabletIsOlder
          ? msg(
              'The tablet has Go-Bag {theirs}, and this page is {ours}. On the tablet, go home and take the update, or reload. Then open the game again.',
              releases,
            )
          : msg(
              'The tablet has Go-Bag {theirs}, and this page is {ours}. Reload, or go home and take the update. If neither helps, update go-bag on the relay’s computer.',
              releases,
            )}
      </Problem>
    </Porch>
  );
}

function Visiting({ visit, byLink }: { visit: Visit; byLink: boolean }): VNode | null {
  const showing = visit.showing.value;
  const trouble = visit.trouble.value;
  if (showing?.as === 'closed' || (byLink && showing?.as === 'door')) {
    return (
      <Porch title={t('Switched off')}>
        <p>{t('The table has ended this screen. “More screens”, in the tablet’s menu, has the new address.')}</p>
      </Porch>
    );
  }
  if (!showing || (trouble && showing.as !== 'guest')) {
    const problem = trouble && TROUBLES[trouble];
    return (
      <Porch title={t('Finding the table')}>
        <Problem>{problem}</Problem>
        <p class="muted">{byLink && !problem ? translate(NO_HOST) : t('This page keeps trying by itself.')}</p>
      </Porch>
    );
  }
  if (showing.as === 'other-release') return <OtherRelease theirs={showing.release} />;
  const cover = coverOf(showing.game);
  const kit = kits.value[showing.game];
  if (!cover || !kit) return null;
  if (showing.as === 'door') return <Door visit={visit} door={showing} cover={cover} />;
  const { seat, token, stopped } = showing;
  const shared = { visit, cover, kit, stopped };
  return seat ? <PhoneShell key={token} {...shared} seat={seat} /> : <DisplayShell {...shared} />;
}

/** A phone's or a display's page. It holds no game of its own. */
export function GuestPage({ page, id }: { page: 'join' | 'display'; id: string }): VNode | null {
  const opening = useMemo(() => (page === 'join' ? visitAsPhone(id) : visitAsDisplay(id)), [page, id]);
  const visit = useAnswer(() => opening, [opening]);
  useLayoutEffect(() => () => void opening.then((opened) => opened.close()), [opening]);
  return visit ? <Visiting visit={visit} byLink={page === 'display'} /> : null;
}
