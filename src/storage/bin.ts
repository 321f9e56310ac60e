export const DAYS_IN_BIN = 30;
/** The device's date may be wrong, so whatever seems to have had its time is kept this much longer from that day. */
const DAYS_OF_GRACE = 7;
const DAY_MS = 86_400_000;

/** A game or a pack. */
export interface Binnable {
  deletedAt?: number;
  /** When its time in the bin was first seen to be up. */
  overdueAt?: number;
}

function daysLeft(days: number, since: number, now: number): number {
  return Math.min(days, Math.ceil(days - (now - since) / DAY_MS));
}

/** At least 1, since what is still here can still be restored. */
export function daysLeftInBin({ deletedAt, overdueAt }: Binnable, now: number): number {
  const left = daysLeft(DAYS_IN_BIN, deletedAt ?? now, now);
  return left > 0 ? left : Math.max(1, daysLeft(DAYS_OF_GRACE, overdueAt ?? now, now));
}

/** What time does to it, if anything. It is erased only if its time was up both now and a week or more ago. */
export function ageInBin({ deletedAt, overdueAt }: Binnable, now: number): Binnable | 'erase' | undefined {
  const overdue = deletedAt !== undefined && daysLeft(DAYS_IN_BIN, deletedAt, now) <= 0;
  if (!overdue) return overdueAt === undefined ? undefined : { overdueAt: undefined };
  if (overdueAt === undefined || overdueAt > now) return { overdueAt: now };
  return daysLeft(DAYS_OF_GRACE, overdueAt, now) <= 0 ? 'erase' : undefined;
}
