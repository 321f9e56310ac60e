import { type Message, msg } from '../../engine/message';
import { isSameBuild } from '../../engine/release';
import type { RelayStatus } from '../../host/guest-lines';
import { addressForPhones, type Finding, isOwnDevice } from './find-relay';

const NO_RELAY = msg(
  /* Leave “go-bag --host” as it is. */ 'Phones need a relay, and this address has none. Run “go-bag --host” on a laptop on the same wifi, open the address that it prints, and import this game there. No internet is needed.',
);

const RELAY_TROUBLES: Partial<Record<RelayStatus['is'], Message>> = {
  lost: msg(
    'The relay is not connected, and this device keeps trying. Check that go-bag is running, and that any proxy passes /relay/ on to it.',
  ),
  full: msg('The relay has as many tables as it takes. Check again once one has finished.'),
  elsewhere: msg('Another tab hosts this game’s screens now. Check the connection to bring them here.'),
};

/** The likeliest reason why phones cannot join. Nothing, if none can be seen from this device. */
export function diagnose(finding: Finding, relay: RelayStatus, page: URL, release: string): Message | undefined {
  if (finding === 'none' || finding === 'file') return NO_RELAY;
  if (finding === 'unreachable') {
    return msg(
      /* Leave “go-bag --host” as it is. */ 'Phones need a relay, and {address} does not answer. If go-bag runs there, check that it is on, and that this device is on its wifi. If not, run “go-bag --host” on a laptop, and import this game at the address that it prints.',
      { address: page.host },
    );
  }
  if (RELAY_TROUBLES[relay.is]) return RELAY_TROUBLES[relay.is];
  if (!isSameBuild(finding.release, release)) {
    return msg(
      'Phones get Go-Bag {theirs} from the relay, but this device has {ours}. Go home and take the update, or run the same release on the relay.',
      { theirs: finding.release, ours: release },
    );
  }
  if (!isOwnDevice(new URL(addressForPhones(finding, page)).hostname)) return undefined;
  return msg(
    /* Leave “go-bag --host” as it is. */ 'Only this computer can reach the relay. For phones, join a wifi and start it as “go-bag --host”.',
  );
}

export const ALL_WELL = msg(
  'The relay answers. If a phone cannot open the address, put it on the same wifi and switch off its mobile data. A guest wifi, or the laptop’s firewall, may keep devices apart.',
);
