import type { VNode } from 'preact';
import type { SetupProps } from '../../../../parts/kit';
import { SetupWizard } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { PlayerTiles } from '../../../../ui/player-tiles';
import { expectation } from '../../content/expectation';
import { type OwnCard, ROSTER } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { crowdOf } from '../bunker/people-grid';
import { Families } from './families';
import { checkStories } from './family-story';
import { HouseRules, plannedOptions } from './house-rules';
import { cardsInPlay, personas, plannedFamilies, plannedTraits, playerName, players, prepper } from './plan';

export function Setup(props: SetupProps<Command>): VNode {
  const ownCards = props.customContent<OwnCard>();
  const opening = (): Command => ({
    type: 'open',
    names: players().map(({ name }) => name),
    prepper: playerName(prepper.value),
    families: plannedFamilies().map((family) => ({ ...family, members: family.members.map(playerName) })),
    traits: plannedTraits().map(({ of, text }) => ({ of: playerName(of), text })),
    personas: players().map(({ id, name }) => ({ ...personas.value[id], of: name })),
    options: { ...plannedOptions(), ownCards: cardsInPlay(ownCards.items.value) },
  });
  return (
    <SetupWizard
      {...props}
      rosterRules={ROSTER}
      players={{
        name: t(/* A step of setup. */ 'Names'),
        title: t('Who is in the bunker?'),
        why: t('From 2 to 20 people. Use the names that you will shout.'),
      }}
      pages={[
        {
          name: t(/* A step of setup. */ 'Prepper'),
          title: t('Who is the Prepper?'),
          why: t('It is their bunker and their food. Pick someone who enjoys being argued with.'),
          body: (
            <fieldset class="tiles gs-candidates" aria-label={t('The Prepper')} data-crowd={crowdOf(players().length)}>
              <PlayerTiles players={players()} chosen={prepper.value} onPick={(id) => (prepper.value = id)} />
            </fieldset>
          ),
          problem: playerName(prepper.value) ? undefined : t('Tap the name of the Prepper first.'),
        },
        {
          name: t(/* A step of setup. */ 'Families'),
          title: t('Who came together?'),
          why: t('Tap two names to swap them. Then deal the stories, or let everyone talk them out.'),
          body: <Families />,
          problem: checkStories(),
        },
        {
          name: t(/* A step of setup. */ 'Options'),
          title: t('Anything to change?'),
          why: t('It plays well as it is. Leave out any card, no reason needed.'),
          body: <HouseRules ownCards={ownCards} />,
          note: expectation(players().length),
        },
      ]}
      finish={t(/* The button that ends setup. */ 'Into the bunker')}
      commands={opening}
    />
  );
}
