import { must } from '../../../common/lists.js';
import type { AskingRule, Game, GameTypes, Rule } from '../contract.js';
import type { Tagged } from '../offers.js';
import type { Outcome } from '../outcome.js';

export type Frame = GameTypes['frame'];

/** A frame on the stack, with what the engine knows of its progress. */
export interface Slot<G extends GameTypes = GameTypes> {
  frame: G['frame'];
  /** Tells this opening of a decision from every other in the match; 0 until it opens. */
  id: number;
  /** The seats that a sealed round or a reaction window has yet to hear from. */
  waiting: number[] | null;
  /** The sealed moves so far, by seat. */
  picks: (G['move'] | null)[] | null;
}

/** All of a game in progress, as plain JSON. It holds every secret. */
export interface Position<G extends GameTypes = GameTypes> {
  seats: number;
  rulesVersion: number;
  state: G['state'];
  /** The last slot is the open decision. */
  stack: Slot<G>[];
  /** How many decisions have opened. */
  opened: number;
  toMove: number[];
  outcome: Outcome | null;
}

/** An event as logged. With no `audience` it is public. */
export type LoggedEvent = Tagged & { audience?: number[] };

export function ruleFor(game: Game, frame: Frame): Rule<GameTypes, Frame> {
  const rule = game.rules[frame.kind];
  if (!rule) throw new TypeError(`${game.id} has no rule for the frame ${frame.kind}`);
  return rule;
}

/** The open decision's place on the stack. The match must not have ended. */
export function openSlot(position: Position): Slot {
  return must(position.stack[position.stack.length - 1], 'An open decision');
}

export function openRule(game: Game, position: Position): AskingRule<GameTypes, Frame> {
  const rule = ruleFor(game, openSlot(position).frame);
  if (rule.style === 'step') throw new TypeError('The position rests on a step');
  return rule;
}
