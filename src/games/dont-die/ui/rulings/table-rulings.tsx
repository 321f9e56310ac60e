import type { ComponentType, VNode } from 'preact';
import { joined, type Message, msg, type Phrase } from '../../../../engine';
import { RulingsDialog, type RulingTopic } from '../../../../parts/rulings/rulings-dialog';
import { t, translate } from '../../../../ui';
import { OPTION_NAMES } from '../../content/terms';
import { knownDangers } from '../../rules/dangers';
import { goalObstaclesOf } from '../../rules/goals';
import { firstGoalOf, obstacleName, optionName } from '../../rules/lookup';
import type { Obstacle } from '../../rules/state';
import type { Closable, Subject } from '../at-table';
import { STATUS_NAMES } from '../parts/names';
import { NewPlayer } from '../table/newcomers';
import { CharacterRulings, SeatRuling } from './character-rulings';
import {
  DangerRuling,
  MetersRuling,
  NewDanger,
  NewWayOut,
  ObstacleRuling,
  OptionRuling,
  OptionsRuling,
  ScenarioRuling,
} from './scenario-rulings';

export function TableRulings({ table, onClose }: Closable): VNode {
  const view = table.view.value;
  const topic = (Editor: ComponentType<Subject>, id: string, name: Phrase, detail?: Phrase): RulingTopic => ({
    id,
    name: translate(name),
    detail: translate(detail),
    dialog: (close) => <Editor table={table} id={id} onClose={close} />,
  });
  const add = (Editor: ComponentType<Subject>, name: Message, to = ''): RulingTopic => ({
    ...topic(Editor, to, name),
    id: JSON.stringify([name, to]),
    adds: true,
  });
  const meters = msg('Clock {clock}, Tension {tension}, {dice} in the pool', {
    clock: view.clock,
    tension: view.tension,
    dice: view.heroPool.length,
  });
  const game = [
    topic(MetersRuling, 'meters', msg('Clock, Tension, Hero Pool'), meters),
    topic(ScenarioRuling, 'scenario', msg('Setting and goal'), view.scenario.goal),
    topic(
      OptionsRuling,
      'options',
      msg('Options'),
      joined(
        view.options.map((option) => OPTION_NAMES[option].name),
        'commas',
      ),
    ),
    add(NewWayOut, msg('Add a Survival Option')),
  ];
  const characters = view.characters.map(({ id, name, fate }) =>
    topic(
      CharacterRulings,
      id,
      name,
      fate && (fate.cause === 'left' ? msg('Left the story') : msg(/* Said of a character. */ 'Dead')),
    ),
  );
  const dangers = knownDangers(view).map(({ id, name, core, removed }) =>
    topic(
      DangerRuling,
      id,
      name,
      removed
        ? msg(/* Said of a Danger. */ 'Removed')
        : core
          ? msg(/* A kind of Danger. */ 'Core')
          : msg(/* A kind of Danger. */ 'Situational'),
    ),
  );
  const obstacleTopic = (it: Obstacle): RulingTopic =>
    topic(
      ObstacleRuling,
      it.id,
      obstacleName(view, it),
      msg(/* The status is open, cleared or blocked. */ 'Obstacle, {status}', { status: STATUS_NAMES[it.status] }),
    );
  const goals = view.characters.map((character) => ({
    label: t('{name}’s Goal: {goal}', { name: character.name, goal: firstGoalOf(character).name }),
    topics: goalObstaclesOf(view, character).map(obstacleTopic),
  }));
  const waysOut = view.survival.map((option) => ({
    label: translate(optionName(option)),
    topics: [
      topic(OptionRuling, option.id, optionName(option), msg('Survival Option')),
      ...option.obstacles.map(obstacleTopic),
      add(NewWayOut, msg('Add an Obstacle'), option.id),
    ],
  }));
  const players = view.players.map(({ id, name, left }) =>
    left
      ? {
          id,
          name: t('Bring {name} back', { name }),
          adds: true,
          act: () => table.send({ type: 'rejoin', player: id }),
        }
      : topic(SeatRuling, id, name),
  );
  const groups = [
    { label: t('The game'), topics: game },
    { label: t('Characters: names, Assets, life and death'), topics: characters },
    { label: t('Dangers'), topics: [...dangers, add(NewDanger, msg('Add a Danger'))] },
    ...waysOut,
    ...goals.filter(({ topics }) => topics.length > 0),
    { label: t('Players'), topics: [...players, add(NewPlayer, msg('Add a player'))] },
  ];
  return <RulingsDialog groups={groups} onClose={onClose} />;
}
