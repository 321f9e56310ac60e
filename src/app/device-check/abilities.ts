import { useAnswer } from '../../client/use-answer';
import { type Message, msg } from '../../engine/message';
import { isInstalled } from '../../platform/install';
import { checkOffline, offlineState } from '../../platform/offline';
import { askToKeepStorage } from '../../platform/persistence';
import { canShare } from '../../platform/share';
import { localVoice } from '../../platform/speech';
import { screenHeldAwake } from '../../platform/wake-lock';
import { writeValue } from '../../storage/values';
import { language } from '../../ui/translate';
import { diagnose } from '../screens/diagnosis';
import { findRelay } from '../screens/find-relay';

export interface Check {
  name: Message;
  /** Missing until it is known. */
  passed: boolean | undefined;
}

/** It is JSON, as an exported game is, since Android shares each type in its own way. */
export const TRIAL_FILE = { name: 'go-bag-check.json', type: 'application/json', text: '{}' };

function canWrite(): Promise<boolean> {
  return writeValue('device-check', Date.now()).then(
    () => true,
    () => false,
  );
}

async function lookForRelay(): Promise<{ trouble?: Message }> {
  return { trouble: diagnose(await findRelay(), { is: 'open' }, new URL(location.href), import.meta.env.RELEASE) };
}

/** What the device shows of itself, with no help from a person, and why phones could not join it. */
export function useAbilities(): { abilities: Check[]; relayTrouble?: Message } {
  useAnswer(checkOffline, []);
  const offline = offlineState.value;
  const relay = useAnswer(lookForRelay, []);
  return {
    relayTrouble: relay?.trouble,
    abilities: [
      { name: msg('Installed'), passed: isInstalled() },
      { name: msg('Ready offline'), passed: offline === 'preparing' ? undefined : offline === 'ready' },
      { name: msg('Saves games'), passed: useAnswer(canWrite, []) },
      { name: msg('Storage is protected'), passed: useAnswer(askToKeepStorage, []) },
      { name: msg('Holds the screen awake'), passed: screenHeldAwake.value },
      { name: msg('Shares files'), passed: canShare(TRIAL_FILE) },
      { name: msg('Has a voice for this language'), passed: localVoice(language.value.locale) !== undefined },
      { name: msg('Has a relay for phones'), passed: relay && !relay.trouble },
    ],
  };
}
