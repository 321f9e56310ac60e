const list = (words: string): string[] => words.trim().split(/\s*[|\n]\s*/);

export const GENRES = list(`
  Modern disaster | Creature horror | Science fiction | Low fantasy | Age of sail | Wild West
  Cold War thriller | Folk horror | Pulp adventure | After the collapse`);

export const PLACES = list(`
  A night ferry | A salt mine | A ski resort | A shopping centre | A county hospital | A desert motel
  An island prison | A sleeper train | A polar base | A lighthouse | A theme park | A tower block
  A cargo airship | A monastery | A grain port | A zoo after closing | A mountain tunnel | A lunar quarry
  A festival campsite | A flooded metro | A border town | A museum basement`);

export const TIMES = list(`
  Tonight | New Year’s Eve | The hottest day on record | Winter, 1962 | Just before dawn | A century from now
  The last day of term | Harvest, 1348 | The morning after the wedding | The third week of the blackout`);

export const DANGERS = list(`
  Rising water | Choking smoke | Aftershocks | The swarm | A gas leak | Bitter cold
  A panicked crowd | Something in the vents | The fever | Burning fuel | A landslide | Scavengers
  Thin air | Sinkholes | The quarantine patrol | Lightning | Starving dogs | A rogue machine
  Ash fall | The tide | Exhaustion | A traitor | Spores | The thing that mimics voices`);

export const SITUATIONAL_DANGERS = list(`
  A jammed door | A sheer drop | Sparking cables | A dying torch | Slick footing | A sagging ceiling
  Scalding steam | A stranger with a gun | A twisted ankle | Blinding dust | A swinging load | A narrow ledge
  A screaming alarm | Razor wire | A strong current | A crying child | Rats | A runaway truck
  A frayed rope | A wrong turn | Splintered floorboards | A cornered animal`);

export const SCENARIO_GOALS = {
  escape: list(`
    Get out before the last road closes | Reach high ground by dawn | Get a signal to the outside
    Hold out until the boat comes`),
  defeat: list('Kill it before it breeds | Shut it down at the source | Seal it in for good | Starve it out'),
  subvert: list(
    'Lure it away from the town | Turn it against itself | Make it think we are dead | Strike a bargain with it',
  ),
};

export const NAMES = list(`
  Ansel | Bea | Cormac | Dagny | Emeka | Fen | Gus | Hana | Idris | Juno | Kit | Lotte
  Mateo | Nell | Oona | Priya | Quill | Rafe | Suki | Tam | Ulla | Viggo | Willa | Yusuf`);

export const ARCHETYPES = list(`
  Paramedic | Bus driver | Retired boxer | Science teacher | Con artist | Park ranger
  Line cook | Locksmith | War reporter | Priest | Night porter | Stunt double
  Vet | Runaway | Plumber | Bodyguard | Radio host | Surveyor | Grandmother | Smuggler | Lifeguard | Intern`);

export const QUALITIES = list(`
  Stubborn | Wiry | Calm | Reckless | Observant | Tireless | Charming | Nimble | Hulking | Patient | Lucky
  Ruthless | Quiet | Loyal | Suspicious | Fearless | Thrifty | Loud | Methodical | Gentle | Cunning | Tough`);

export const KNACKS = list(`
  First aid | Picks locks | Holds a breath | Drives anything | Reads maps | Climbing | Talks people down
  Fixes engines | Ties knots | Throws true | Hides well | Knows wiring | Lies with a smile | Tracking | Sprinting
  Heavy lifting | Calms animals | Improvised chemistry | Squeezes through | Dirty fighting | Morse code | Takes charge`);

export const TOOLS = list(`
  Crowbar | Head torch | Tow rope | Flare gun | Duct tape | Bolt cutters | Gas mask | Walkie-talkie
  Fire blanket | Master key | Cricket bat | Car battery | Hip flask | Binoculars | Road map | Pocket knife
  Stepladder | Bicycle | Box of matches | Whistle | Shovel | Oxygen bottle`);

export const GOALS = list(`
  Find my sister | Get it all on film | Pay back a debt | Keep the kid safe | Hide what I did | Deliver the letter
  Prove I was right | Save the dog | Say sorry in person | Bring home the samples | Be brave for once
  Get the money out | Bury my friend | Leave nobody behind | Learn who caused this | Keep my promise
  Win back their trust | Settle an old score | Clear my name | Call home | Protect my patient | Finish the job`);

export const FEARS = list(`
  Deep water | The dark | Heights | Tight spaces | Fire | Being left behind | Blood | Crowds
  Dogs | Suffocating | Insects | Loud noises | Being in charge | Silence | Strangers | Sickness`);

export const NEEDS = list(`
  Get across | Get the door open | Reach the others | Find a light | Drag someone clear | Stay hidden
  Get to the roof | Find out what happened | Fetch the medicine | Start the engine | Buy some time | Get back out`);

export const WAYS_OUT = list(`
  A boat that still floats | An old service tunnel | A voice on the radio | A supply helicopter
  The emergency shut-off | A weakness in the notes | The last train | A sealed shelter
  A path over the ridge | Enough explosives | A deal with the enemy | A mothballed cable car`);

export const OBSTACLES = list(`
  It has no power | The key is on a corpse | It is under water | Someone else got there first
  It takes two to work it | The way there is on fire | It makes a terrible noise | Nobody knows the code
  It leaves within the hour | A part is missing | It is guarded | Someone we love is elsewhere
  It will not take our weight | The map is wrong | The bridge to it is down | It means going back inside`);

export const PERSONAL_IDEAS = { quality: QUALITIES, knack: KNACKS, goal: GOALS, tool: TOOLS };
