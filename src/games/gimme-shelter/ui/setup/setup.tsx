import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SetupProps } from '../../../../parts/kit';
import { preparedId } from '../../../../parts/names-later';
import { SetupWizard } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { PlayerTiles } from '../../../../ui/player-tiles';
import { expectation } from '../../content/expectation';
import type { PackContent } from '../../content/pack-format';
import { type OwnCard, ROSTER } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { crowdOf } from '../crowd';
import { withTokenDeal } from '../opening/dealing';
import { Families } from './families';
import { checkStories } from './family-story';
import { HouseRules, plannedOptions } from './house-rules';
import { bringBackStories, choosePrepper, fitCast } from './parts';
import {
  cardPacks,
  cardsInPlay,
  castPacks,
  personas,
  plannedCast,
  plannedFamilies,
  plannedTraits,
  playerName,
  players,
  prepper,
} from './plan';
import { checkAddedCards, fromPacks, packCardsInPlay } from './planned-pack';

export function Setup(props: SetupProps<Command>): VNode {
  const ownCards = props.customContent<OwnCard>();
  const packs = props.packs<PackContent>().value;
  useEffect(() => {
    castPacks.follow(packs);
    cardPacks.follow(packs);
  }, [packs]);
  const addedCards = (): OwnCard[] => [...cardsInPlay(ownCards.items.value), ...packCardsInPlay()];
  const opening = (): Command => ({
    type: 'open',
    names: players().map(({ name }) => name),
    prepper: playerName(prepper()),
    families: plannedFamilies().map((family) => ({ ...family, members: family.members.map(playerName) })),
    traits: plannedTraits().map(({ of, text }) => ({ of: playerName(of), text })),
    personas: players().map(({ id, name }) => ({ ...personas.value[id], of: name })),
    options: { ...plannedOptions(), ownCards: addedCards() },
    ...fromPacks(),
  });
  return (
    <SetupWizard
      {...props}
      rosterRules={ROSTER}
      fitToPlayers={fitCast}
      bringBack={(again) => again.type === 'open' && bringBackStories(again)}
      basedOn={(plannedCast() ?? cardPacks.value[0])?.title}
      players={{
        name: t(/* A step of setup. */ 'Names'),
        title: t('Who is in the bunker?'),
        why:
          prepper() === preparedId(0)
            ? t('The first name is the Prepper, unless you choose another on the next page.')
            : t('From 2 to 20 people. Use the names that you will shout.'),
      }}
      pages={[
        {
          name: t(/* A step of setup. */ 'Prepper'),
          title: t('Who is the Prepper?'),
          why: t('It is their bunker and their food. Pick someone who enjoys being argued with.'),
          body: (
            <fieldset class="tiles gs-candidates" aria-label={t('The Prepper')} data-crowd={crowdOf(players().length)}>
              <PlayerTiles players={players()} chosen={prepper()} onPick={choosePrepper} />
            </fieldset>
          ),
          needsNames: true,
          problem: playerName(prepper()) ? undefined : t('Tap the name of the Prepper first.'),
        },
        {
          name: t(/* A step of setup. */ 'Families'),
          title: t('Who came together?'),
          why: t(
            'Tap two names to swap them. Deal the stories, talk them out, or go on and let players write them on their phones.',
          ),
          body: <Families packs={packs} />,
          problem: checkStories(),
        },
        {
          name: t(/* A step of setup. */ 'Options'),
          title: t('Anything to change?'),
          why: t('It plays well as it is. Leave out any card, no reason needed.'),
          body: <HouseRules ownCards={ownCards} packs={packs} />,
          problem: checkAddedCards(addedCards().length),
          note: expectation(players().length),
        },
      ]}
      finish={t(/* The button that ends setup. */ 'Into the bunker')}
      commands={() => withTokenDeal(opening())}
    />
  );
}
