import { type Message, msg } from '../../../engine';

/** How a table behaves. A number is a chance in percent, unless its comment says otherwise. */
export interface Style {
  name: Message;
  about: Message;
  /** How many Dangers a Challenger adds to the fewest that the guide suggests. One of these is drawn each time. */
  extraDangers: number[];
  /** That the story allows a kind of Asset in the pool. */
  assetFits: number;
  archetypeFits: number;
  /** That someone lends an Asset, and again for each further helper. */
  helps: number;
  interferes: number;
  givesTool: number;
  buysAsset: number;
  /** That a Death is met with a Hero die. */
  offersHeroDie: number;
  /** That a Skate is worth a Charge. A Death always is. */
  burnsOnSkate: number;
  /** That a Challenge is for an open Obstacle, and that one is for a Goal. */
  takesObstacle: number;
  pursuesGoal: number;
  /** A Challenge is refused if its chance of Death is higher than this. */
  refusesAbove?: number;
  /** How many lives the table will pay for a way out, sooner than clear more of it. */
  livesToSpare: number;
}

export const STYLES = {
  typical: {
    name: msg(/* A style of play. */ 'Typical'),
    about: msg(
      'Challenges span the suggested range of Dangers. Each kind of Asset fits two times in three, help comes now and then, and most Deaths draw a Hero die. The table wanders, and leaves once that costs at most one life.',
    ),
    extraDangers: [0, 1, 2],
    assetFits: 67,
    archetypeFits: 33,
    helps: 33,
    interferes: 5,
    givesTool: 15,
    buysAsset: 10,
    offersHeroDie: 67,
    burnsOnSkate: 50,
    takesObstacle: 50,
    pursuesGoal: 15,
    livesToSpare: 1,
  },
  careful: {
    name: msg(/* A style of play. */ 'Careful'),
    about: msg(
      'Challengers go easy. Players bring nearly every Asset, help each other, refuse bad odds and meet every Death with a Hero die. They go straight for the Obstacles, and clear them all before they leave.',
    ),
    extraDangers: [0, 0, 1],
    assetFits: 90,
    archetypeFits: 50,
    helps: 60,
    interferes: 0,
    givesTool: 30,
    buysAsset: 20,
    offersHeroDie: 100,
    burnsOnSkate: 100,
    takesObstacle: 80,
    pursuesGoal: 15,
    refusesAbove: 20,
    livesToSpare: 0,
  },
  reckless: {
    name: msg(/* A style of play. */ 'Reckless'),
    about: msg(
      'Challengers pile on Dangers. Players roll with half of their Assets, seldom help, get in each other’s way and let most Deaths stand. They chase their own Goals, and take the first way out at any price.',
    ),
    extraDangers: [1, 2, 2],
    assetFits: 50,
    archetypeFits: 33,
    helps: 10,
    interferes: 20,
    givesTool: 5,
    buysAsset: 10,
    offersHeroDie: 33,
    burnsOnSkate: 0,
    takesObstacle: 40,
    pursuesGoal: 30,
    livesToSpare: 8,
  },
} satisfies Record<string, Style>;
