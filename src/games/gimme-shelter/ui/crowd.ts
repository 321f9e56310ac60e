/** The size class of a group. The fewer the people, the larger their tiles. */
export function crowdOf(people: number): 'handful' | 'few' | 'some' | 'many' {
  if (people > 12) return 'many';
  if (people > 6) return 'some';
  return people > 3 ? 'few' : 'handful';
}
