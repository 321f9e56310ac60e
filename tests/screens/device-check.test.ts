import { vi } from 'vitest';
import { SHELTER } from '../support/games';
import {
  address,
  button,
  downloadedBy,
  expect,
  goto,
  installClock,
  openSample,
  page,
  passTime,
  press,
  tap,
  tapIn,
  test,
  topDialog,
  withRole,
  wordsIn,
} from '../support/screens';

const give = (owner, abilities) => {
  for (const [name, value] of Object.entries(abilities)) Object.defineProperty(owner, name, { value, writable: true });
};

/** A kind of node that takes any call. */
const audioNode = (made) =>
  function AudioNode() {
    made?.();
    const node = new Proxy(() => node, { get: () => node, set: () => true });
    return node;
  };

/** A tablet that can do everything, with spies on what it is asked to do. */
function ableTablet(relay = { release: '0.0.0', address: '192.168.1.2', plainPort: 4173 }) {
  const did = { tone: vi.fn(), speak: vi.fn(), share: vi.fn(), print: vi.fn(), reload: vi.fn() };
  const prepare = (window) => {
    give(window.navigator, {
      standalone: true,
      storage: { persist: async () => true },
      wakeLock: { request: async () => ({ addEventListener() {}, release() {} }) },
      canShare: () => true,
      share: did.share,
    });
    give(window.location, { reload: did.reload });
    give(window, {
      fetch: async () => Response.json(relay),
      print: did.print,
      SpeechSynthesisUtterance: String,
      speechSynthesis: { getVoices: () => [{ lang: 'en-GB', localService: true }], speak: did.speak },
      AudioContext: class {
        state = 'running';
        currentTime = 0;
        resume = async () => {};
        createBuffer = () => ({ getChannelData: () => [] });
      },
      OscillatorNode: audioNode(did.tone),
      GainNode: audioNode(),
      WaveShaperNode: audioNode(),
      BiquadFilterNode: audioNode(),
      AudioBufferSourceNode: audioNode(),
    });
  };
  return { did, prepare };
}

function bareBrowser(window) {
  give(window.navigator, { clipboard: undefined, canShare: undefined });
  give(window, { fetch: async () => new Response('', { status: 404 }) });
}

const trial = (name) => withRole('group', name);
const tryOut = (name) => tapIn(trial(name), 'Try it');
const abilities = () => page().getAllByRole('listitem').map(wordsIn);
/** This tier has no service worker, so `offline.spec.ts` sees "Ready offline" pass. */
const lacking = () => abilities().filter((line) => !/Yes$|^Ready offline/.test(line));

test('an able tablet passes every check, and each trial uses the ability that it names', async () => {
  const { did, prepare } = ableTablet();
  await goto('', prepare);
  await tap('Settings', 'Device check');
  expect([abilities().length, lacking()]).toEqual([8, []]);
  for (const name of ['Flight mode', 'Siren', 'Voice', 'Share']) await tryOut(name);
  await tap('Close');
  await tryOut('Print');
  await tap('Print this', 'Close');
  for (const [name, spy] of Object.entries(did)) expect(spy, name).toHaveBeenCalled();
  await tryOut('More screens');
  expect(address()).toMatch(/^#\/game\//);
});

test('a bare browser with no storage fails every check, and a trial that cannot run says why', async () => {
  await goto('#/check', (window) => {
    bareBrowser(window);
    give(window, { indexedDB: undefined });
  });
  expect(abilities().map((line) => line.slice(-2))).toEqual(Array(8).fill('No'));
  await press(button('Try it', trial('Voice')));
  expect(wordsIn()).toContain('no voice for this language');
  await press(button('Try it', trial('More screens')));
  expect(wordsIn()).toContain('Phones need a relay');
  expect((await downloadedBy(() => tryOut('Share'))).name).toBe('go-bag-check.json');
});

test('a relay of another release is no relay for phones', async () => {
  await goto('#/check', ableTablet({ release: '0.0.1-other', address: '192.168.1.2', plainPort: 4173 }).prepare);
  expect(lacking()).toEqual(['Has a relay for phones No']);
});

test('a countdown outlasts a reload, sounds the siren once at its end, and can be cancelled', async () => {
  const { did, prepare } = ableTablet();
  installClock();
  await goto('#/check', prepare);
  await tryOut('After sleep');
  await passTime(20_000);
  await goto('#/check', prepare);
  expect(wordsIn(button(/^Cancel/))).toBe('Cancel 10');
  await passTime(9000);
  expect(did.tone).not.toHaveBeenCalled();
  await passTime(1000);
  expect(did.tone).toHaveBeenCalled();
  did.tone.mockClear();
  await passTime(11_000);
  await tryOut('Staying awake');
  await tap(/^Cancel/);
  await passTime(150_000);
  expect([did.tone.mock.calls, button(/^Cancel/)]).toEqual([[], null]);
});

test('answers outlast a reload, and the result holds them and nothing of a game', async () => {
  await openSample(SHELTER.title);
  await goto('#/check', bareBrowser);
  await tapIn(trial('Siren'), 'Yes');
  await tapIn(trial('Share'), 'No');
  await tapIn(trial('Print'), 'Yes');
  await tapIn(trial('Print'), 'Yes');
  await goto('#/check', bareBrowser);
  await tap('Copy as text');
  expect(topDialog().querySelector('textarea').value.split('\n')).toEqual([
    expect.stringMatching(/^Go-Bag 0\.0\.0 \(en/),
    expect.stringMatching(/^Mozilla/),
    '1180×820 @1x',
    ...['Installed: No', 'Ready offline: No', 'Saves games: Yes', 'Storage is protected: No'],
    ...['Holds the screen awake: No', 'Shares files: No', 'Has a voice for this language: No'],
    ...['Has a relay for phones: No', 'Flight mode: ?', 'Siren: Yes', 'Voice: ?', 'Staying awake: ?'],
    ...['After sleep: ?', 'Share: No', 'Print: ?', 'More screens: ?'],
  ]);
});
