import { type Line, type LineListener, relayLine, windowLine } from '../../client/lines';
import { deviceValues } from '../../client/preference';
import { Values } from '../../client/values';
import { Visit } from '../../client/visit';
import { msg, sentences } from '../../engine/message';
import { RELAY_PATH } from '../../engine/relay';
import { showError } from '../../ui/notices';

/** How long a display waits for a host in its own browser, before it asks the relay. */
const WINDOW_MS = 500;

function visitBy(
  values: Values,
  key: string,
  openLine: (listener: LineListener, room: () => string | undefined) => Line,
): Visit {
  return new Visit({
    ...{ values, key, openLine },
    release: import.meta.env.RELEASE,
    onLateRefusal: ({ reason }) => showError(sentences(msg('Your last move was not made.'), reason)),
  });
}

async function visitByRelay(values: Values, code: string): Promise<Visit> {
  const { openSocket } = await import('../../platform/relay-socket');
  return visitBy(values, `visit/${code}`, (listener, room) => {
    const { socket, close } = openSocket(RELAY_PATH, () => ({ room: room() ?? code }));
    return relayLine(socket, close, listener);
  });
}

export function visitAsPhone(code: string): Promise<Visit> {
  return visitByRelay(deviceValues, code.toLowerCase());
}

/** A display's address holds its token and, if there is a relay, the room's code. */
export async function visitAsDisplay(address: string): Promise<Visit> {
  const [token = '', code] = address.split('.');
  const values = new Values();
  const key = `visit/${code}`;
  values.set(key, { token });
  const nearby = visitBy(values, key, (listener) => windowLine(token, listener));
  if (!code) return nearby;
  await new Promise((waited) => setTimeout(waited, WINDOW_MS));
  if (nearby.showing.peek()) return nearby;
  nearby.close();
  return visitByRelay(values, code);
}
