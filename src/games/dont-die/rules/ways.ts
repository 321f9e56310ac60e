export const MODES = ['normal', 'hardcore'] as const;
export type Mode = (typeof MODES)[number];

export type PointStep = 'danger' | 'tally' | 'code-red' | 'zero' | 'option';

/** How this table plays. The rules read these values, and never ask which mode or option set them. */
export interface Ways {
  clockStart: number;
  assetsForMinutes: boolean;
  fears: boolean;
  pointSteps: PointStep[];
  obstaclesFrom: 'everyone' | 'neighbours';
  lastDitch: boolean;
  burntCharge: 'rerolls' | 'adds-a-die';
  goalsAreDangers: boolean;
  newCharacters: boolean;
  factions?: 'secret' | 'open';
}

const NORMAL: Ways = {
  clockStart: 12,
  assetsForMinutes: true,
  fears: false,
  pointSteps: ['danger', 'zero', 'option'],
  obstaclesFrom: 'everyone',
  lastDitch: false,
  burntCharge: 'rerolls',
  goalsAreDangers: false,
  newCharacters: false,
};

const HARDCORE: Ways = {
  ...NORMAL,
  assetsForMinutes: false,
  fears: true,
  pointSteps: ['danger', 'tally', 'code-red', 'zero', 'option'],
};

const CHANGES = {
  'long-clock': { clockStart: 20 },
  'neighbours-only': { obstaclesFrom: 'neighbours' },
  'last-ditch': { lastDitch: true },
  'charges-add-dice': { burntCharge: 'adds-a-die' },
  'unfinished-business': { goalsAreDangers: true },
  'fresh-blood': { newCharacters: true },
  'secret-factions': { factions: 'secret' },
  'open-factions': { factions: 'open' },
} satisfies Record<string, Partial<Ways>>;

export type OptionId = keyof typeof CHANGES;
export const OPTION_IDS = Object.keys(CHANGES) as OptionId[];

export function waysOf(mode: Mode, options: readonly OptionId[]): Ways {
  return Object.assign({}, mode === 'hardcore' ? HARDCORE : NORMAL, ...options.map((option) => CHANGES[option]));
}
