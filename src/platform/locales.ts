function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** The languages that the browser asks for, the first choice first. On Linux it may name `C` or `de@euro`, which `Intl` refuses. */
export const wishedLocales = (): string[] => navigator.languages.filter(isWellFormed);
