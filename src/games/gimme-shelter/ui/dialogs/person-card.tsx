import {
  AudioLines,
  Crosshair,
  DoorOpen,
  Ear,
  Eye,
  FlaskConical,
  Gavel,
  Hand,
  HandCoins,
  Link2,
  LogOut,
  Pill,
  Unlink2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import { Button, Dialog, t, translate } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import { BODY_FOOD, hasBody } from '../../rules/harm';
import { checkFree, checkKeeper, find, isPresent, isRestrained, nameOf } from '../../rules/people';
import { checkPill } from '../../rules/pill';
import { neededTonight } from '../../rules/rations';
import { checkSearchable, OPEN_GOODS } from '../../rules/transfers';
import type { Person } from '../../rules/view';
import { RESOURCE_ICONS } from '../bunker/store';
import { Tags, tagsOf } from '../bunker/tags';
import { GIVE } from '../private/offers';
import { AskWho } from './ask-who';
import { Background } from './background';
import { giveMedicine, whyNoMedicine } from './medicine';
import { type DialogKind, type OpenDialogProps, opens } from './open-dialog';
import { type OptionProps, Options } from './options';

function choicesInside(props: OpenDialogProps, person: Person): (OptionProps | false)[] {
  const { table } = props;
  const view = table.view.value;
  const who = person.id;
  const keeper = view.control.who;
  const next = (kind: DialogKind): (() => void) => opens(table, { kind, who });
  const release = (): unknown => sendAndClose(props, { type: 'release', who });
  const inLook = keeper === who ? t('The pocket and the store') : t('Look, eat, treat or pass on');
  const noSearch = checkSearchable(view, who)?.reason;
  const noLeaving = checkFree(view, who, 'leave')?.reason;
  const { tokens } = view.options;
  return [
    (!tokens || who === view.prepper) && {
      name: t('Private look'),
      icon: Eye,
      detail: tokens ? t('Duration, and the Prepper’s part') : inLook,
      onPress: next('look'),
    },
    !tokens &&
      keeper !== who && {
        name: t(/* A verb: give supplies to this person. */ 'Hand over'),
        icon: HandCoins,
        detail: keeper
          ? t('{name} gives from the store, in private', { name: nameOf(view, keeper) })
          : t('A voter gives from the store, in private'),
        blocked: checkKeeper(view)?.reason,
        onPress: opens(table, { kind: 'look', who: keeper, to: who }),
      },
    {
      name: t('Medicine'),
      icon: Pill,
      detail: tokens ? t(/* A token of medicine. */ 'Giving up a token cures') : t('One from the store cures'),
      blocked: whyNoMedicine(table, who),
      onPress: () => giveMedicine(props, who),
    },
    isRestrained(person)
      ? { name: t('Release'), icon: Unlink2, detail: t('The holders let go'), onPress: release }
      : { name: t('Restrain'), icon: Link2, detail: t('Choose the holders'), onPress: next('restrain') },
    !tokens && {
      name: t(/* A verb: go through someone’s pocket. */ 'pocket::Search'),
      icon: Hand,
      detail: noSearch ? t(/* When a person can be searched. */ 'Once held, or Unwell') : t('Empty their pocket'),
      blocked: noSearch,
      onPress: next('search'),
    },
    {
      name: t('Shoot {name}', { name: nameOf(view, who) }),
      icon: Crosshair,
      detail: t('Choose who fires'),
      onPress: next('shoot'),
    },
    {
      name: t(/* A verb: walk out of the bunker. */ 'Leave'),
      icon: DoorOpen,
      detail: t('Alone or with others'),
      blocked: noLeaving,
      onPress: next('leave'),
    },
    { name: t('Exile'), icon: LogOut, detail: t('Put out by the others'), onPress: next('exile') },
  ];
}

export function PersonCard(props: OpenDialogProps): VNode {
  const { table, dialog, onClose } = props;
  const view = table.view.value;
  const person = find(view, dialog.who);
  if (!person) return <AskWho {...props} title={t('Someone’s card')} question={t('Whose?')} among={view.characters} />;
  const who = person.id;
  const next = (kind: DialogKind): (() => void) => opens(table, { kind, who });
  const gone = [
    Boolean(person.left) && {
      name: t('Private look'),
      icon: Eye,
      detail: t('What lies outside'),
      onPress: next('look'),
    },
    { name: t('Soundboard'), icon: AudioLines, detail: t('Noises from beyond the door'), onPress: next('sounds') },
    { name: t('Noises for later'), icon: Ear, detail: t('Queue them in private'), onPress: next('noises') },
  ];
  const hasPill = who === view.prepper && !checkPill(view);
  const choices = [
    ...(isPresent(person) ? choicesInside(props, person) : gone),
    hasPill && {
      name: t('Poison pill'),
      icon: FlaskConical,
      detail: t('Destroy part of the store'),
      onPress: next('pill'),
    },
    { name: t('Table ruling'), icon: Gavel, detail: t('Correct what the app has'), onPress: next('ruling') },
  ];
  return (
    <Dialog title={person.name} size="wide" onClose={onClose}>
      <Tags tags={tagsOf(view, person)} pocket={person.pocket} />
      <Background view={view} person={person} />
      <Options choices={choices} />
      {isPresent(person) && !view.options.closedBooks && !view.options.tokens && (
        <div class="row">
          <p class="eyebrow">{t('From the store, in plain sight')}</p>
          {OPEN_GOODS.map((resource) => {
            const gift = { type: 'hand-over', to: who, resource } as const;
            return (
              <Button
                key={resource}
                icon={RESOURCE_ICONS[resource]}
                blocked={whyNot(view, gift)}
                onPress={() => sendAndClose(props, gift)}
              >
                {resource === 'food' && neededTonight(view, person) > 0
                  ? t('Feed for tonight')
                  : translate(GIVE[resource].spoken)}
              </Button>
            );
          })}
        </div>
      )}
      {hasBody(person) && (
        <Button kind="ghost" class="button-row muted" onPress={() => sendAndClose(props, { type: 'take-body', who })}>
          {t('Count the body as {count} food', { count: BODY_FOOD })}
        </Button>
      )}
    </Dialog>
  );
}
