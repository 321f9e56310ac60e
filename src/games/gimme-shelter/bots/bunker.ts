import { type Draws, required } from '../../../engine';
import { type BotTable, happens } from '../../../engine/bots';
import type { Command } from '../rules/game';
import { hasBody } from '../rules/harm';
import { find, idsOf, present } from '../rules/people';
import { checkPill } from '../rules/pill';
import { foodNeeded } from '../rules/rations';
import type { Person, View } from '../rules/view';
import { eatFromPocket, leftHungry, soundFood, spendPill, workStore } from './store';
import type { Style } from './styles';

type Table = BotTable<View>;
type Chore = (table: Table) => Command | undefined;

/** Under the vote, any voter may work the store. */
const keeperOf = (view: View): string => view.control.who ?? required(present(view)[0], 'a voter').id;

const wellOnes = (view: View): Person[] => present(view).filter(({ health }) => health === 'well');

/** With closed books, the room learns of a shortage only when someone has gone hungry. */
function isSeenShort(view: View, hungerSeen: boolean): boolean {
  return view.store.food === undefined ? hungerSeen : soundFood(view) < foodNeeded(view);
}

function leave(view: View, who: string[]): Command | undefined {
  const [helper] = wellOnes(view);
  return who.length && helper ? { type: 'leave', who, helper: helper.id } : undefined;
}

/** A roomful of bots. It remembers only what the room has seen, and which of today's chores are done. */
export class Bunker {
  private day = 0;
  private chores: Chore[] = [];
  private hungerSeen = false;
  /** Tonight's plan, once the keeper has made it known. */
  private without?: string[];

  constructor(
    private readonly style: Style,
    private readonly random: Draws,
  ) {}

  nextMove(table: Table): Command | undefined {
    const { view, ask } = table;
    if (view.phase === 'over') return undefined;
    if (view.phase === 'deal') return { type: 'deal' };
    if (view.phase === 'ending') return { type: 'turn-card', which: view.turned.length ? 'disaster' : 'duration' };
    if (view.pill?.spent === false) return ask(view.prepper, spendPill);
    if (view.dying.length) return { type: 'judge', who: view.dying.map(({ who }) => who), dies: true };
    if (view.gunshot) return { type: 'have-way', demand: { kind: 'nothing' } };
    if (view.atDoor.length) return { type: 'shut-door', seen: true };
    if (view.atEnd) return { type: 'end-game' };
    const body = this.style.eatsTheDead && isSeenShort(view, this.hungerSeen) && view.characters.find(hasBody);
    if (body) return { type: 'take-body', who: body.id };
    if (view.phase === 'day') return this.byDay(table);
    if (view.phase === 'rations') return this.atRations(table);
    if (view.phase === 'harm') return { type: 'draw-event' };
    return { type: view.phase === 'event' ? 'play-event' : 'start-day' };
  }

  private byDay(table: Table): Command {
    if (this.day !== table.view.day) {
      this.day = table.view.day;
      this.chores = [this.goIfSafe, this.workStore, this.mutiny, this.poison, this.exile, this.walkOut];
    }
    for (let chore = this.chores.shift(); chore; chore = this.chores.shift()) {
      const command = chore(table);
      if (command) return command;
    }
    return { type: 'end-day' };
  }

  private readonly goIfSafe: Chore = ({ view, ask }) => {
    const saysSafe = ({ cards, worth, daysPassed }: View): boolean =>
      cards.duration !== undefined && daysPassed >= worth[cards.duration.rank];
    const told = this.style.trusts && present(view).some(({ id }) => id === view.prepper);
    const safe = told ? ask(view.prepper, saysSafe) : view.daysPassed >= Math.max(...Object.values(view.worth));
    return safe ? { type: 'end-game' } : undefined;
  };

  private readonly workStore: Chore = ({ view, ask }) => {
    const keeper = keeperOf(view);
    return ask(keeper, (own) => workStore(own, keeper, this.style));
  };

  /** Half of all mutinies are votes. The rest are by force, which an armed keeper meets with a shot. */
  private readonly mutiny: Chore = ({ view, ask }) => {
    const { style, random } = this;
    const keeper = view.control.who;
    const rebels = wellOnes(view).filter(({ id }) => id !== keeper && id !== view.prepper);
    const chance = style.mutinies * (isSeenShort(view, this.hungerSeen) ? 2 : 1);
    if (!rebels.length || !happens(random, chance)) return undefined;
    const who = random.pick(rebels).id;
    if (happens(random, 50)) return this.vote(view, { kind: 'elect', who });
    const armed = keeper && ask(keeper, ({ store }) => (store.ammo ?? 0) > 0);
    return armed ? { type: 'shoot', by: keeper, target: who } : { type: 'seize', who };
  };

  private readonly poison: Chore = ({ view }) =>
    this.style.mutinies && view.control.who !== view.prepper && !checkPill(view) ? { type: 'draw-pill' } : undefined;

  private readonly exile: Chore = ({ view }) => {
    if (!this.style.mutinies || !isSeenShort(view, this.hungerSeen)) return undefined;
    const mouths = present(view).filter(({ id }) => id !== view.control.who);
    return mouths.length ? this.vote(view, { kind: 'exile', who: this.random.pick(mouths).id }) : undefined;
  };

  private readonly walkOut: Chore = ({ view }) => {
    const restless = wellOnes(view).filter(
      ({ id }) => id !== view.prepper && happens(this.random, this.style.walksOut),
    );
    return leave(view, idsOf(restless));
  };

  /** Each voice is as likely for as against. */
  private vote(view: View, motion: { kind: 'elect' | 'exile'; who: string }): Command {
    const voters = present(view);
    const ayes = voters.filter(() => happens(this.random, 50)).length;
    return { type: 'vote', motion, ayes, noes: voters.length - ayes };
  }

  /** Pockets come first, then the keeper's plan. Whoever it would kill takes their chance outside. */
  private atRations({ view, ask }: Table): Command {
    const keeper = keeperOf(view);
    if (!this.without) {
      const short = ask(keeper, (own) => soundFood(own) < foodNeeded(own));
      for (const { id } of short && this.style.hoards ? present(view) : []) {
        const meal = ask(id, (own) => eatFromPocket(own, id));
        if (meal) return meal;
      }
      this.without = short ? ask(keeper, (own) => leftHungry(own, keeper, this.style, this.random)) : [];
    }
    const without = idsOf(present(view)).filter((id) => this.without?.includes(id));
    this.hungerSeen ||= this.without.length > 0;
    const doomed = without.filter((id) => find(view, id)?.health === 'unwell');
    const flight = leave(view, doomed);
    if (flight) return flight;
    this.without = undefined;
    return { type: 'ration', without };
  }
}
