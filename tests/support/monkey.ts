export const SEED = Number(process.env.SEED ?? 1);

const VARIETY = {
  'dont-die': [{}, { mode: 'hardcore' }, { intros: true }],
  'gimme-shelter': [{}, { realCards: true }, { closedBooks: true }],
};

/** The game that the monkey begins each round with. */
export function monkeyGame({ id, bot }, round) {
  const choices = VARIETY[id][round % VARIETY[id].length];
  return bot.begin({ seed: `monkey ${SEED} ${round}`, players: 3 + ((round * 2) % 6), ...choices });
}

/** Runs in the page. It gives `window.monkey`, which chooses what a restless user would touch next. */
export function releaseMonkey() {
  // These leave the game or the page, and have tests of their own.
  const LEAVES =
    /^(Go home|Home|Print|Export|Download|Copy as|Save as|Play again|Keep as a pack|Make the new game|Hold to reveal)/;
  const WORDS = ['Rope', '<b>x</b>', '', '🎲', 'مرحبا', 'A long and winding name for a small thing', '7'];
  const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  // Where nothing is laid out, everything counts as in sight.
  const inSight = (element) => element.offsetWidth || !document.body.offsetWidth;
  // A button with a `lang` changes the language, and the monkey reads only English.
  const usable = (within, what) =>
    [...within.querySelectorAll(what)].filter(
      (element) =>
        inSight(element) && !element.matches('[aria-disabled="true"], [lang]') && !LEAVES.test(nameOf(element)),
    );

  window.monkey = {
    nameOf,
    seed(seed) {
      state = seed * 7919 + 1;
    },
    async settle() {
      do await frame();
      while (document.querySelector('button[aria-disabled="true"]:not([data-blocked], [data-locked] *)'));
    },
    /** A button or a field. It leans to the main action, so that the game moves on. */
    choose({ bar = 0.06, what = 'button:not(.stop), input[type=text], textarea' } = {}) {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      const area = dialog ?? document.querySelector('.replay-controls') ?? document.querySelector('.stage');
      const own = usable(area, what);
      if (!dialog && (random() < bar || (!own.length && document.querySelector('.finished-strip')))) {
        return pick(usable(document.querySelector('.top-bar'), 'button'));
      }
      if (!own.length) throw new Error(`Dead end: ${area.textContent.slice(0, 200)}`);
      const main = own.filter((element) => element.matches('.button-main'));
      if (dialog && random() < 0.12) return dialog.querySelector('[aria-label="Close"]');
      return pick(main.length && random() < 0.35 ? main : own);
    },
    /** Stops early if the game ends. */
    async run(steps) {
      const trail = [];
      while (trail.length < steps && !(document.querySelector('.finished-strip') && random() < 0.2)) {
        await this.settle();
        const target = this.choose();
        trail.push(nameOf(target));
        if (target.matches('button')) target.click();
        else Object.assign(target, { value: pick(WORDS) }).dispatchEvent(new Event('input', { bubbles: true }));
        await this.settle();
        const broke = document.body.textContent.match(
          /(screen broke|page broke|did not work|cannot be recorded).{0,200}/,
        );
        if (broke) throw new Error(`${broke[0]}\nafter: ${trail.slice(-12).join(' > ')}`);
      }
      return trail.length;
    },
  };
}

/** Runs in the page: presses each named button in turn, in the top dialog or else in `region`, once it takes taps. */
export async function pressAll(names, region) {
  const pause = () => new Promise((next) => setTimeout(next));
  const find = (name) => {
    const area =
      [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector(`[aria-label="${region}"]`);
    return [...(area ?? document).querySelectorAll('button[aria-disabled="false"]')].find((button) =>
      new RegExp(name).test(button.getAttribute('aria-label') ?? button.textContent),
    );
  };
  for (const name of names) {
    const since = Date.now();
    do {
      await pause();
      if (Date.now() - since > 15_000) throw new Error(`No button ${name} in: ${document.body.textContent}`);
    } while (!find(name));
    find(name).click();
  }
  await pause();
}
