/**
 * "Ada, Bo and Cy"; past `most` names, "Ada, Bo and 5 more".
 * Not `Intl.ListFormat`: its first use loads locale data, which was a quarter of a cold start.
 */
export function listed(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const shown = names.length <= most ? names : [...names.slice(0, most - 1), `${names.length - most + 1} more`];
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** "1 minute", "3 minutes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
