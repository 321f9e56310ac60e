/** Far above real play. The app writes nothing past these, so whatever it exports it can import. */
export const LIMITS = {
  fileBytes: 100_000_000,
  gameBytes: 20_000_000,
  entries: 50_000,
  eventsPerEntry: 500,
  nesting: 24,
  name: 60,
  text: 2_000,
} as const;
