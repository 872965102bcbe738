import type { Caller } from './caller.js';

/** Whom sockets, streams and work are counted against: a player, or without a token an address. */
export function holderOf({ session, address }: Pick<Caller, 'session' | 'address'>): string {
  return session?.playerId ?? address;
}
