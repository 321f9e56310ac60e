export function fail(message: string): never {
  console.error(`go-bag: ${message}`);
  process.exit(1);
}
