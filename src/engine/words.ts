const conjunction = new Intl.ListFormat('en-GB');

/** "Ada, Bo and Cy"; past `most` names, "Ada, Bo and 5 more". */
export function listed(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  if (names.length <= most) return conjunction.format(names);
  return conjunction.format([...names.slice(0, most - 1), `${names.length - most + 1} more`]);
}

/** "1 minute", "3 minutes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
