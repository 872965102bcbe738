import { at, must, rulesKit, times, type Setup } from '../../engine/index.js';
import { ENVIRONMENT_IDS, GENE_IDS, geneWithId, type Trait } from './cards.js';
import type { Event, Move, Options, Seen } from './schemas.js';

export const ROUNDS = 3;
export const SLOTS = 4;

export interface Slot {
  gene: string;
  tokens: number;
  /** The owner of each cube, oldest first. */
  cubes: number[];
}

export interface State {
  round: number;
  /** Null until the Sequence cards are dealt, unless the options name the seat. */
  start: number | null;
  geneDeck: string[];
  environmentDeck: string[];
  /** In the order of play: the first lies to the left of the Start seat. */
  environments: string[];
  hands: string[][];
  templates: Slot[][];
}

export type Frame =
  | { kind: 'deal' }
  | { kind: 'draft' }
  | { kind: 'round' }
  | { kind: 'contest'; index: number }
  | { kind: 'adapt'; index: number }
  | { kind: 'breed' }
  | { kind: 'mutate' }
  | { kind: 'endRound' };

export interface Types {
  options: Options;
  state: State;
  frame: Frame;
  move: Move;
  event: Event;
  seen: Seen;
}

export const { step, sealed } = rulesKit<Types>();

export function setup({ seats, options, random }: Setup<Types>): State {
  return {
    round: 0,
    start: options.firstSeat ?? null,
    geneDeck: random.shuffle([...GENE_IDS]),
    environmentDeck: random.shuffle([...ENVIRONMENT_IDS]),
    environments: [],
    hands: times(seats, () => []),
    templates: times(seats, () => []),
  };
}

/** The two seats on either side of an environment. */
export function between({ start, templates }: State, index: number): number[] {
  const seat = (must(start, 'The Start seat') + index) % templates.length;
  return [seat, (seat + 1) % templates.length];
}

export function modifier(template: readonly Slot[], trait: Trait): number {
  let total = 0;
  for (const { gene } of template) total += geneWithId(gene).modifiers[trait];
  return total;
}

/** The slots, from 1, whose genes have a modifier for a trait, be it good or bad. */
export function usedSlots(template: readonly Slot[], trait: Trait): number[] {
  const used: number[] = [];
  template.forEach(({ gene }, index) => {
    if (geneWithId(gene).modifiers[trait] !== 0) used.push(index + 1);
  });
  return used;
}

export function scores({ templates }: State): number[] {
  const totals = templates.map(() => 0);
  for (const template of templates) {
    for (const { cubes } of template)
      for (const owner of cubes) totals[owner] = at(totals, owner) + 1;
  }
  return totals;
}
