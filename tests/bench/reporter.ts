import { cpus } from 'node:os';

/** Prints each figure beside its target, and fails the run if one is missed. */
export default class Reporter {
  missed = 0;

  onBegin() {
    console.log(
      `${cpus().length} cores of ${cpus()[0].model}\n\n${'what'.padEnd(72)}${'measured'.padStart(12)}${'target'.padStart(12)}`,
    );
  }

  onStdOut(chunk) {
    process.stdout.write(chunk);
  }

  onTestEnd(test, { annotations, errors }) {
    for (const { description } of annotations) {
      const { what, value, most, unit, note } = JSON.parse(description);
      const shown = (amount) => `${Number(amount.toPrecision(3))} ${unit}`.padStart(12);
      if (!(value <= most)) this.missed++;
      console.log(`${what.padEnd(72)}${shown(value)}${shown(most)}  ${value <= most ? 'ok    ' : 'MISSED'} ${note}`);
    }
    for (const { message } of errors) console.log(`${test.title} could not be measured: ${message}`);
  }

  onError({ message }) {
    console.log(message);
  }

  async onEnd({ status }) {
    return { status: this.missed ? 'failed' : status };
  }
}
