const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @deprecated A message isolates its values by itself. */
export function isolate(typed: string): string {
  return RIGHT_TO_LEFT.test(typed) ? `\u2068${typed}\u2069` : typed;
}

/** @deprecated Use `listed`, as a value of a message. */
export function listedInEnglish(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const all = names.map(isolate);
  const shown = all.length <= most ? all : [...all.slice(0, most - 1), `${all.length - most + 1} more`];
  return new Intl.ListFormat('en-GB').format(shown);
}

/** @deprecated Use an ICU plural. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
