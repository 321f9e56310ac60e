import type { Concept, Scenario } from '../rules/fields';
import { FEARS } from './ideas';

/** A disaster ready to play, with a Core Danger and a character for each of eight seats. The first Danger is central. */
export interface ReadyScenario {
  scenario: Scenario;
  dangers: string[];
  cast: Concept[];
}

/** Each line is a name, an Archetype, a d10 and a first Goal. A d10 of one word is a Quality. */
function ready(scenario: Scenario, dangers: string, cast: string): ReadyScenario {
  const concepts = cast
    .trim()
    .split(/\s*\n\s*/)
    .map((line, seat): Concept => {
      const [name = '', archetype = '', best = '', goal = ''] = line.split(' | ');
      return {
        name,
        archetype,
        bestKind: best.includes(' ') ? 'knack' : 'quality',
        best,
        goal,
        fear: FEARS[seat] ?? '',
      };
    });
  return { scenario, dangers: dangers.split(' | '), cast: concepts };
}

export const SCENARIOS: ReadyScenario[] = [
  ready(
    {
      title: 'The flood at Harrow Dam',
      genre: 'Modern disaster',
      place: 'A valley town',
      time: 'A November night',
      goalKind: 'escape',
      goal: 'Reach the ferry before the dam goes',
    },
    'Black water | Live wires | Looters | The cold | Mudslides | Floating wreckage | Gas leaks | The blackout',
    `Vera | Night-shift nurse | Steady hands | Find my son
    Otis | Retired lock keeper | Knows the river | Make amends
    Wren | Bike courier | Quick | Get it on film
    Dale | Dam inspector | Reads blueprints | Hide my last report
    Imani | Bus driver | Unflappable | Count everyone off
    Pavel | Roofer | Head for heights | Rescue my father
    Joss | Burglar | Opens any door | Keep the bag
    Marnie | Swimming coach | Tireless | Find my class`,
  ),
  ready(
    {
      title: 'Falling from Kepler Ring',
      genre: 'Science fiction',
      place: 'An orbital shipyard',
      time: 'The year 2291',
      goalKind: 'subvert',
      goal: 'Lift the station back into orbit',
    },
    'The decaying orbit | Hull breaches | The warden program | Radiation | Welding drones | Stale air | Mutineers | Debris',
    `Sato | Hull welder | Vacuum work | Get my crew paid
    Reyes | Shuttle pilot | Daring | Fly one more time
    Unit Nine | Service android | Precise | Be counted as crew
    Okafor | Station doctor | Field surgery | Wake the sleepers
    Lind | Company auditor | Persuasive | Leak the accounts
    Pip | Stowaway | Knows the ducts | See the Earth
    Varga | Reactor chief | Coaxes machines | Undo my mistake
    Tycho | Botanist | Patient | Save the seed bank`,
  ),
  ready(
    {
      title: 'The wyrm under Saltmarch',
      genre: 'Low fantasy',
      place: 'A walled mining town',
      time: 'Midwinter eve',
      goalKind: 'defeat',
      goal: 'Kill the wyrm before the town sinks',
    },
    'The wyrm | Sinking streets | Its hatchlings | Brine fumes | The wyrm cult | Barred gates | Spreading fire | The salt dead',
    `Brannoc | Pit foreman | Swings a pick | Dig out my shift
    Ysolde | Hedge witch | Small charms | Take one of its eggs
    Tam | Rat catcher | Sly | Earn a name
    Sir Odo | Disgraced knight | Shield work | Keep one oath
    Maud | Bell ringer | Strong | Sound the warning
    Fenwick | Tax clerk | Old languages | Save the archive
    Ilse | Poacher | Never misses | Free my brother
    Cuthbert | Friar | Kind | Bring the relic out`,
  ),
  ready(
    {
      title: 'Last night at Camp Larkspur',
      genre: 'Creature horror',
      place: 'A lakeside summer camp',
      time: 'August, 1986',
      goalKind: 'defeat',
      goal: 'Put it back in the lake for good',
    },
    'The thing from the lake | The fog | Borrowed voices | The storm | The caretaker | Old bear traps | The drowned | The woods',
    `Steph | Head counsellor | Takes charge | Get the kids on the bus
    Marcus | Lifeguard | Holds a breath | Make up for last summer
    Dot | Camp cook | Fierce | Avenge my husband
    Eugene | Radio nerd | Fixes anything | Record proof
    Roxy | Archery tutor | Dead aim | Tell Steph the truth
    Chip | Track star | Fast | Stop running away
    Lupe | Deputy | Stubborn | Close the old case
    Wendell | Lost salesman | Talks fast | Get home by Monday`,
  ),
  ready(
    {
      title: 'The ice takes the Perpetua',
      genre: 'Historical survival',
      place: 'A ship in the Arctic pack',
      time: 'Winter, 1851',
      goalKind: 'escape',
      goal: 'Cross the ice to the whaling station',
    },
    'The crushing ice | Frostbite | Hunger | The white bear | The captain | Whiteout | Open water | Scurvy',
    `Hale | Ship’s surgeon | Sets bones | Bring the journals home
    Nuka | Interpreter | Reads the ice | Return to my family
    Briggs | Bosun | Hardy | Lose no more hands
    Alice | Cabin boy in disguise | Climbs rigging | Keep my secret
    Munro | Harpooner | Throws true | Kill the bear
    Ashby | Naturalist | Curious | Name a discovery
    Silas | Carpenter | Builds from scraps | Bury my brother
    Crane | Second mate | Steers by stars | Expose the captain`,
  ),
  ready(
    {
      title: 'The 3:10 has no brakes',
      genre: 'Wild West',
      place: 'A mountain express',
      time: 'High summer, 1883',
      goalKind: 'subvert',
      goal: 'Stop the train short of the gorge',
    },
    'The runaway engine | The Mercer gang | Sweating dynamite | Low tunnels | Fire in the cars | Loose cattle | Rockfalls | Hired guns',
    `Calla | Card sharp | Quick fingers | Keep my winnings
    Boone | Marshal | Fast draw | Deliver my prisoner
    Ezra | Prisoner | Slippery | Clear my name
    Mei | Railway engineer | Knows steam | Save my engine
    Hattie | Schoolteacher | Formidable | Protect the orphans
    Santos | Ranch hand | Rope tricks | Get the herd off
    Doc Pruitt | Tonic seller | Shameless | Cure someone for real
    Nils | Blaster | Handles explosives | Warn the town`,
  ),
];

export const STOCK_CONCEPTS: Concept[] = SCENARIOS.flatMap(({ cast }) => cast);
