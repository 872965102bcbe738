import { at, remove } from '../../../engine/index.js';
import { nameOf, type Who } from '../components/cast.js';
import type { Event } from '../events.js';
import { character, decision, type Character, type State, type Table } from '../state.js';

type Cause = Extract<Event, { type: 'luck' }>['cause'];

/** A seat's Luck never falls below nothing. Characters of no seat keep none. */
export function changeLuck(table: Table, seat: number | null, by: number, cause: Cause): void {
  if (seat === null) return;
  const player = at(table.state.players, seat);
  const change = Math.max(player.luck + by, 0) - player.luck;
  if (change === 0) return;
  player.luck += change;
  table.tell({ type: 'luck', seat, change, cause });
}

export function luckOf(state: State, { seat }: Character): number {
  return seat === null ? 0 : at(state.players, seat).luck;
}

/** Non-player characters use their talents for nothing. */
export function canAffordTalent(state: State, who: Character): boolean {
  return who.seat === null || luckOf(state, who) > 0;
}

export function gainToken(table: Table, who: Character, from: Who): void {
  who.tokens.push(from);
  table.tell({ type: 'tokenGained', who: who.id, from });
}

function dropToken(table: Table, who: Character, from: Who): void {
  remove(who.tokens, from);
  table.tell({ type: 'tokenLost', who: who.id, from });
}

/** A seat chooses which token to lose. A character of no seat loses its newest. */
export function loseToken(table: Table, who: Character): void {
  const newest = who.tokens.at(-1);
  if (newest === undefined) return;
  if (who.seat === null) dropToken(table, who, newest);
  else table.push({ kind: 'forfeit', who: who.id });
}

export const forfeit = decision('forfeit', ['loseToken'], {
  automatic: true,
  seat(state, { who }) {
    const { tokens, seat } = character(state, who);
    return tokens.length > 0 ? seat : null;
  },
  prompt: (_, { who }) => `Choose which Woo token ${nameOf(who)} loses.`,
  choices: (state, _, { who }) =>
    [...new Set(character(state, who).tokens)].map((from) => ({ type: 'loseToken', from })),
  explain: (_state, _seat, { from }) => `You hold no Woo token from ${nameOf(from)}.`,
  apply: (table, _, { from }, { who }) => dropToken(table, character(table.state, who), from),
});
