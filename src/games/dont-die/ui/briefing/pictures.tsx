import { Hand, SlidersHorizontal } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, translate } from '../../../../ui';
import { Locked } from '../../../../ui/contexts';
import type { BriefingPage } from '../../content/briefing';
import { sampleGame } from '../../content/sample';
import { RESULT_NAMES } from '../../content/terms';
import { characterOf, living } from '../../rules/lookup';
import { STARTING_DICE } from '../../rules/rule-set';
import { reckon } from '../../rules/settling';
import type { View } from '../../rules/view';
import { Clock } from '../parts/clock';
import { HeroPool, Tension } from '../parts/meters';
import { Themes } from '../parts/sheet';
import { DiceTray } from '../result/dice-tray';
import { CharacterCard } from '../table/character-card';
import { SurvivalPanel } from '../table/survival-panel';

/** The sample game, and its first character rolling a Blitz, a Skate and a Death against the same two Dangers. */
function playExamples(): { sample: View; rolls: View[] } {
  const game = sampleGame(Date.now());
  const sample = game.view();
  const rolls = [
    [5, 8],
    [2, 7],
    [1, 3],
  ].map((faces) => {
    const rolled = game
      .play({
        type: 'roll',
        terms: { kind: 'plain', who: 'c1', dangers: ['d1', 'd2'] },
        pool: { own: ['c1.1'] },
        faces,
      })
      .view();
    game.play({ type: 'drop-challenge' });
    return rolled;
  });
  return { sample, rolls };
}

const nothing = (): void => undefined;

function Outcome({ view }: { view: View }): VNode {
  const reckoning = reckon(view, {});
  return (
    <div class="dd-briefing-outcome">
      <p class="sign accent">{translate(RESULT_NAMES[reckoning.verdict.result])}</p>
      <DiceTray view={view} reckoning={reckoning} choose={nothing} />
    </div>
  );
}

const PICTURES: Record<BriefingPage['id'], ComponentType<{ view: View } & ReturnType<typeof playExamples>>> = {
  roles: ({ view, sample }) => {
    // The sample's Vera would be taken for the table's own, with the wrong player and Assets.
    const [own] = living(view);
    return (
      <CharacterCard view={own ? view : sample} character={own ?? characterOf(sample, 'c1')} ruled onOpen={nothing} />
    );
  },
  outcomes: ({ rolls }) => (
    <>
      {rolls.map((view, at) => (
        <Outcome key={at} view={view} />
      ))}
    </>
  ),
  clock: ({ view }) => (
    <>
      <Clock view={{ ...view, clock: view.ruleSet.clockStart }} />
      <Tension view={{ ...view, tension: 1 }} />
    </>
  ),
  winning: ({ sample }) => <SurvivalPanel view={sample} onOpen={nothing} />,
  hero: ({ view }) => <HeroPool view={{ ...view, heroPool: view.players.map(() => STARTING_DICE.hero) }} />,
  options: () => <SlidersHorizontal class="accent" />,
  care: () => (
    <>
      <Themes />
      <p class="sign">
        <Hand /> {t('safety::Stop')}
      </p>
    </>
  ),
};

/** A part of the real screens, with example data. It only illustrates the words, so it takes no taps and is not read out. */
export function Picture({ page, view }: { page: BriefingPage['id']; view: View }): VNode {
  const examples = useMemo(playExamples, []);
  const Drawn = PICTURES[page];
  return (
    <div class="panel dd-briefing-picture" data-page={page} data-locked inert aria-hidden="true">
      <Locked.Provider value={true}>
        <Drawn view={view} {...examples} />
      </Locked.Provider>
    </div>
  );
}
