// The one list of games. Home shows them in the alphabetical order of these names.
export { dontDie } from '../games/dont-die/ui/cover';
export { gimmeShelter } from '../games/gimme-shelter/ui/cover';
