import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { FreeText, msg } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { NameOrIdea } from '../../../../parts/picks';
import { rulingDraft } from '../../../../parts/rulings/ruling';
import { Button, checkLength, Field, t, translate } from '../../../../ui';
import { drawIdea } from '../../../../ui/ideas';
import { GOAL_OBSTACLES } from '../../content/goal-obstacles';
import { MOST } from '../../rules/fields';
import { characterOf, firstGoalOf, playerOf } from '../../rules/lookup';
import type { Subject } from '../at-table';
import { gameIdeas } from '../parts/game-ideas';
import { GOAL_PROMPTS } from '../parts/names';
import { sending } from '../parts/warnings';

/** Everyone can see this dialog, so under secret factions it is the same for both sides. */
export function WriteGoal({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const { name, player } = characterOf(view, id);
  const { side } = playerOf(view, player);
  const draft = rulingDraft(props.table, `first-goal/${id}`, { goal: FreeText }, { goal: '' });
  return (
    <CommandDialog
      {...sending(props, { type: 'write-goal', who: id, goal: draft.value.goal })}
      title={t('{name}’s first Goal', { name })}
      action={t('Write it down')}
      draft={draft}
    >
      <p>
        {side && view.ruleSet.factions === 'open'
          ? translate(GOAL_PROMPTS[side])
          : t('Make it serve the side on your slip. Everyone will read it, so it need not say why.')}
      </p>
      <NameOrIdea
        label={t('First Goal at d8, besides surviving')}
        ideas={gameIdeas(view, 'goal')}
        {...bind(draft, 'goal')}
      />
    </CommandDialog>
  );
}

const OBSTACLES = { first: FreeText, second: FreeText };

export function ObstructGoal({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const character = characterOf(view, id);
  const draft = rulingDraft(props.table, `goal-obstacles/${id}`, OBSTACLES, { first: '', second: '' });
  const { first, second } = draft.value;
  const taken = [first, second, ...view.characters.flatMap(({ obstacles = [] }) => obstacles.map(({ name }) => name))];
  const ideas = GOAL_OBSTACLES.filter((idea) => !taken.includes(idea));
  const fillBlanks = (): void => {
    const one = first.trim() || drawIdea([ideas]) || '';
    draft.set({ first: one, second: second.trim() || drawIdea([ideas], [one]) || '' });
  };
  const field = (part: keyof typeof OBSTACLES, label: string): VNode => (
    <Field most={MOST.phrase} label={label} placeholder={t('But…')} ideas={ideas} {...bind(draft, part)} />
  );
  return (
    <CommandDialog
      {...sending(props, { type: 'obstruct-goal', who: id, obstacles: [first, second] })}
      title={t('{name}’s Goal: {goal}', { name: character.name, goal: firstGoalOf(character).name })}
      action={t('Write them down')}
      blocked={[first, second].map((text) => checkLength(msg('An Obstacle'), text, MOST.phrase)).find(Boolean)}
      actions={
        <Button big icon={Lightbulb} onPress={fillBlanks}>
          {t('Fill the blanks')}
        </Button>
      }
      draft={draft}
    >
      <p>
        {t('Everyone but {player} says what is in the way. Clear both in Challenges, and the Goal is achieved.', {
          player: playerOf(view, character.player).name,
        })}
      </p>
      {field('first', t('First Obstacle'))}
      {field('second', t('Second Obstacle'))}
    </CommandDialog>
  );
}
