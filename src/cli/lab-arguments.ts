import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { LabKit, Setting } from '../engine/bots';
import { byId } from '../engine/game';
import { MOST_GAMES } from '../lab/run';
import { usualSetting } from '../lab/setting';
import type { Plan } from '../lab/tally';
import { LAB_KITS } from './lab-kits';

/** Its message says what would have been right. */
export class WrongArgument extends Error {}

export interface LabRequest {
  kit: LabKit;
  plan: Plan;
  workers: number;
  format: 'table' | 'json' | 'csv';
}

const USUAL_GAMES = 1000;
const MOST_WORKERS = 64;
const list = (table: object): string => Object.keys(table).join(', ');

function choicesOf({ id, players, styles, modes, options, dials }: LabKit): string {
  const lines = [
    ['players', `${players.fewest} to ${players.most} (default: ${players.usual})`],
    ['style', list(styles)],
    ['mode', list(modes)],
    ['options', list(options)],
    ...Object.entries(dials).map(([dial, { min, max }]) => [dial, `${min} to ${max}`]),
  ];
  return [id, ...lines.flatMap(([flag, values]) => (values ? `  --${flag?.padEnd(11)}${values}` : []))].join('\n');
}

export const LAB_HELP = `Usage: go-bag lab <game> [setting] [--vs <changes to the setting>] [--games <number>] [--json | --csv]

Has bots play many games by the real rules, and prints how they went.

  --games <number>    how many to play (default: ${USUAL_GAMES})
  --seed <text>       the same seed gives the same figures (default: 1)
  --vs                compare with a second setting, on the same seeds: the first, changed by the flags that follow
  --workers <number>  threads to play on (default: one for each core)
  --json, --csv       print that instead of a table

The games and their settings. The first style and mode are the defaults; --options takes a list with commas, or "none".

${LAB_KITS.map(choicesOf).join('\n\n')}`;

function whole(flag: string, given: string, min: number, max: number): number {
  if (/^\d+$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  throw new WrongArgument(`--${flag} must be a whole number from ${min} to ${max}, not "${given}".`);
}

function oneOf(flag: string, given: string, table: object): string {
  if (Object.hasOwn(table, given)) return given;
  throw new WrongArgument(`--${flag} has no "${given}". Choose from: ${list(table)}.`);
}

function optionsIn(given: string, { options }: LabKit): string[] {
  const named = given.split(',').map((id) => id.trim());
  const ids = named.filter((id) => id && id !== 'none').map((id) => oneOf('options', id, options));
  const clash = ids.find((id) => ids.includes(options[id]?.excludes ?? ''));
  if (clash) throw new WrongArgument(`--options takes ${clash} or ${options[clash]?.excludes}, but not both.`);
  return Object.keys(options).filter((id) => ids.includes(id));
}

function changed(kit: LabKit, setting: Setting, flag: string, given: string): Setting {
  const dial = kit.dials[flag];
  if (dial) return { ...setting, dials: { ...setting.dials, [flag]: whole(flag, given, dial.min, dial.max) } };
  if (flag === 'players') return { ...setting, players: whole(flag, given, kit.players.fewest, kit.players.most) };
  if (flag === 'options') return { ...setting, options: optionsIn(given, kit) };
  return { ...setting, [flag]: oneOf(flag, given, flag === 'style' ? kit.styles : kit.modes) };
}

/** `args` begin with the game. */
export function readLabRequest([game, ...args]: string[]): LabRequest {
  const kit = byId(LAB_KITS, game);
  if (!kit) {
    const wrong = game && !game.startsWith('-') ? `there is no game "${game}".` : 'name a game first.';
    throw new WrongArgument(`${wrong} Choose from: ${LAB_KITS.map(({ id }) => id).join(', ')}.`);
  }
  const ofSetting = ['players', 'style', ...(list(kit.modes) ? ['mode'] : []), 'options', ...Object.keys(kit.dials)];
  const withValue = [...ofSetting, 'games', 'seed', 'workers'];
  const flags = [...withValue, 'vs', 'json', 'csv'];
  const options = Object.fromEntries(withValue.map((flag) => [flag, { type: 'string' } as const]));
  const settings = [usualSetting(kit)];
  const plan = { game: kit.id, settings, seed: '1', games: USUAL_GAMES };
  const request: LabRequest = { kit, plan, workers: availableParallelism(), format: 'table' };

  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || !flags.includes(token.name)) {
      const known = flags.map((flag) => `--${flag}`).join(', ');
      throw new WrongArgument(`${kit.id} takes no "${args[token.index]}". It takes: ${known}.`);
    }
    const { name, value } = token;
    const setting = settings.at(-1) as Setting;
    if (withValue.includes(name) === (value === undefined || value.startsWith('--'))) {
      throw new WrongArgument(`--${name} ${withValue.includes(name) ? 'needs a' : 'takes no'} value.`);
    }
    if (name === 'json' || name === 'csv') {
      if (request.format !== 'table' && request.format !== name) throw new WrongArgument('choose --json or --csv.');
      request.format = name;
    } else if (value === undefined) settings.push(setting);
    else if (name === 'games') plan.games = whole(name, value, 1, MOST_GAMES);
    else if (name === 'workers') request.workers = whole(name, value, 1, MOST_WORKERS);
    else if (name === 'seed') plan.seed = value;
    else settings[settings.length - 1] = changed(kit, setting, name, value);
  }
  if (settings.length > 2) throw new WrongArgument('--vs may come once: the lab compares two settings.');
  if (settings[0] === settings[1]) throw new WrongArgument('say what differs after --vs, as in "--vs --players 6".');
  return request;
}
