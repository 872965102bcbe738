import { cloneJson } from '../../../common/json.js';
import { span } from '../../../common/lists.js';
import { describeIssues } from '../../../common/validation.js';
import { listed } from '../../../common/words.js';
import type { Game } from '../contract.js';
import type { Random } from '../random.js';
import { Refusal } from '../refusal.js';
import type { LoggedEvent, Position } from './position.js';
import { Runner } from './run.js';

/** Checks a table's size and options, and returns the options with their defaults filled in. */
export function checkTable(game: Game, seats: number, options: unknown): object {
  if (!game.seatCounts.includes(seats)) {
    const counts = listed(game.seatCounts, 'or');
    throw new Refusal('BAD_INPUT', `${game.title} takes ${counts} seats, not ${seats}.`);
  }
  const parsed = game.schemas.options.safeParse(options ?? {});
  if (!parsed.success) {
    const issues = describeIssues(parsed.error);
    throw new Refusal('BAD_INPUT', `Bad options for ${game.id}: ${issues}. See its optionsSchema.`);
  }
  const { firstSeat = 0 } = parsed.data as { firstSeat?: number };
  const problem =
    firstSeat >= seats
      ? `firstSeat must be from 0 to ${seats - 1}.`
      : game.checkOptions?.(parsed.data, seats);
  if (problem) throw new Refusal('BAD_INPUT', `Bad options for ${game.id}: ${problem}`);
  return parsed.data;
}

/** The version of the rules that is asked for, if the game has it; by default the latest. */
export function checkVersion(game: Game, asked = game.rulesVersion): number {
  if (Number.isInteger(asked) && asked >= 1 && asked <= game.rulesVersion) return asked;
  const versions = listed(span(1, game.rulesVersion), 'or');
  throw new Refusal('BAD_INPUT', `rulesVersion must be ${versions} for ${game.id}.`);
}

export interface TableSpec {
  seats: number;
  /** As `checkTable` returned them. */
  options: object;
  rulesVersion: number;
}

/** Sets a game up and runs it to its first decision. */
export function startPosition(
  game: Game,
  { seats, options, rulesVersion }: TableSpec,
  random: Random,
  events?: LoggedEvent[],
): Position {
  const state = game.setup({ seats, options: cloneJson(options), rulesVersion, random });
  const position = { seats, rulesVersion, state, stack: [], opened: 0, toMove: [], outcome: null };
  const runner = new Runner(game, position, random, events);
  runner.push(cloneJson(game.start));
  runner.settle();
  return position;
}
