import * as v from 'valibot';
import { FreeText, Id, msg, tidy, whole } from '../../../engine';
import { checkDangerName, writeDanger } from './dangers';
import { MOST, Name, ObstacleStatus, Phrase } from './fields';
import { settleGoal } from './goals';
import { dangerOf, nameOf, obstacleName, obstacleOf, optionName, optionOf } from './lookup';
import { renaming } from './renaming';
import { theRuling } from './ruling-words';
import { command, event } from './state';
import { writeObstacle, writeOption } from './survival';

const DangerFacts = v.object({
  core: v.boolean(),
  tallies: whole(0, MOST.tallies),
  locked: v.boolean(),
  removed: v.boolean(),
});

export const dangerRuled = event('danger-ruled', {
  fields: { danger: Id, ...DangerFacts.entries },
  apply(state, { danger, core, tallies, locked, removed }) {
    Object.assign(dangerOf(state, danger), { core, tallies, locked, removed });
  },
  line({ danger, core, tallies, locked, removed }, state) {
    const values = { danger: nameOf(state, danger), count: tallies };
    if (removed) return msg('Table ruling: “{danger}” is removed.', values);
    if (tallies === 0) {
      if (locked)
        return core
          ? msg('Table ruling: “{danger}” is a locked Core Danger.', values)
          : msg('Table ruling: “{danger}” is a locked Situational Danger.', values);
      return core
        ? msg('Table ruling: “{danger}” is a Core Danger.', values)
        : msg('Table ruling: “{danger}” is a Situational Danger.', values);
    }
    if (locked)
      return core
        ? msg(
            'Table ruling: “{danger}” is a locked Core Danger with {count, plural, one {# tally} other {# tallies}}.',
            values,
          )
        : msg(
            'Table ruling: “{danger}” is a locked Situational Danger with {count, plural, one {# tally} other {# tallies}}.',
            values,
          );
    return core
      ? msg('Table ruling: “{danger}” is a Core Danger with {count, plural, one {# tally} other {# tallies}}.', values)
      : msg(
          'Table ruling: “{danger}” is a Situational Danger with {count, plural, one {# tally} other {# tallies}}.',
          values,
        );
  },
  label: theRuling,
});

export const ruleDanger = command({
  fields: { danger: Id, name: v.optional(FreeText), ...v.partial(DangerFacts).entries },
  from: 'room',
  decide(step, ruling) {
    const was = dangerOf(step.before, ruling.danger);
    const { danger, name, core = was.core, tallies = was.tallies, locked = was.locked, removed = was.removed } = ruling;
    const same = core === was.core && tallies === was.tallies && locked === was.locked && removed === was.removed;
    return (
      renaming(step, danger, { name }) ??
      (same ? undefined : step.add(dangerRuled({ danger, core, tallies, locked, removed })))
    );
  },
});

export const dangerRuledIn = event('danger-ruled-in', {
  fields: { name: Name, core: v.boolean() },
  apply: (state, { name, core }) => writeDanger(state, name, core),
  line: ({ name, core }) =>
    core
      ? msg('Table ruling: “{danger}” is a new Core Danger.', { danger: name })
      : msg('Table ruling: “{danger}” is a new Situational Danger.', { danger: name }),
  label: theRuling,
});

export const ruleNewDanger = command({
  fields: { name: FreeText, core: v.boolean() },
  from: 'room',
  decide: ({ state, add }, { name, core }) =>
    checkDangerName(state, name) ?? add(dangerRuledIn({ name: tidy(name), core })),
});

export const obstacleRuled = event('obstacle-ruled', {
  fields: { obstacle: Id, status: ObstacleStatus },
  apply(state, { obstacle, status }) {
    obstacleOf(state, obstacle).status = status;
  },
  line({ obstacle, status }, state) {
    const values = { obstacle: obstacleName(state, obstacleOf(state, obstacle)) };
    return {
      open: msg('Table ruling: “{obstacle}” is open.', values),
      cleared: msg('Table ruling: “{obstacle}” is cleared.', values),
      blocked: msg('Table ruling: “{obstacle}” is blocked.', values),
    }[status];
  },
  label: theRuling,
});

export const ruleObstacle = command({
  fields: { obstacle: Id, name: v.optional(FreeText), status: ObstacleStatus },
  from: 'room',
  decide(step, { obstacle, name, status }) {
    const was = obstacleOf(step.before, obstacle).status;
    return (
      renaming(step, obstacle, { name }) ??
      (was === status ? undefined : step.add(obstacleRuled({ obstacle, status }))) ??
      settleGoal(step, obstacle, was)
    );
  },
});

export const optionRuled = event('option-ruled', {
  fields: { option: Id, lost: v.boolean() },
  apply(state, { option, lost }) {
    optionOf(state, option).lost = lost;
  },
  line: ({ option, lost }, state) =>
    lost
      ? msg('Table ruling: “{option}” is lost.', { option: optionName(optionOf(state, option)) })
      : msg('Table ruling: “{option}” is back in play.', { option: optionName(optionOf(state, option)) }),
  label: theRuling,
});

export const ruleOption = command({
  fields: { option: Id, name: v.optional(FreeText), lost: v.boolean() },
  from: 'room',
  decide: (step, { option, name, lost }) =>
    renaming(step, option, { name }) ??
    (optionOf(step.before, option).lost === lost ? undefined : step.add(optionRuled({ option, lost }))),
});

export const optionRuledIn = event('option-ruled-in', {
  fields: { name: Phrase },
  apply: (state, { name }) => void writeOption(state, name),
  line: ({ name }) =>
    name
      ? msg('Table ruling: there is a new Survival Option, “{option}”.', { option: name })
      : msg('Table ruling: there is a new Survival Option.'),
  label: theRuling,
});

export const ruleNewOption = command({
  fields: { name: FreeText },
  from: 'room',
  decide: ({ add }, { name }) => add(optionRuledIn({ name: tidy(name) })),
});

export const obstacleRuledIn = event('obstacle-ruled-in', {
  fields: { option: Id, name: Phrase },
  apply: (state, { option, name }) => writeObstacle(state, optionOf(state, option), { name }),
  line({ option, name }, state) {
    const values = { option: optionName(optionOf(state, option)), obstacle: name };
    return name
      ? msg('Table ruling: “{option}” has a new Obstacle, “{obstacle}”.', values)
      : msg('Table ruling: “{option}” has a new Obstacle.', values);
  },
  label: theRuling,
});

export const ruleNewObstacle = command({
  fields: { option: Id, name: FreeText },
  from: 'room',
  decide: ({ add }, { option, name }) => add(obstacleRuledIn({ option, name: tidy(name) })),
});
