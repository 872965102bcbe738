import { times } from '../../../engine/index.js';
import { usable } from '../characters/belongings.js';
import type { Character, State, Table } from '../state.js';
import { placeOf } from './board.js';
import { PARTS } from './cast.js';
import { ITEM_BONUS, ITEMS, type Skill } from './items.js';
import type { Homily } from './vocabulary.js';

export const SUCCESS = 6;
export const TRIUMPH = 10;

/** Any 6 that the tankard's bearer rolls fills it. */
export function refillOnSix(table: Table, who: Character, dice: readonly number[]): void {
  const { state } = table;
  if (state.tankardFull || !dice.includes(6) || !who.items.some(({ kind }) => kind === 'tankard'))
    return;
  state.tankardFull = true;
  table.tell({ type: 'refilled', who: who.id });
}

export function throwDice(table: Table, count: number): number[] {
  return times(count, () => table.random.die());
}

/** Uses up the prayers said against a character, and returns what they add to its roll. */
export function spendCurses(who: Character): number {
  const { curses } = who;
  who.curses = 0;
  return 0 - curses;
}

/** Uses up the homilies that fit an attempt, and returns what they add to its roll. */
export function spendHomilies(
  who: Character,
  action: Homily['action'],
  target: Character | null,
): number {
  const before = who.homilies.length;
  who.homilies = who.homilies.filter(
    (homily) =>
      homily.action !== action ||
      (homily.target !== null && homily.target !== target?.id) ||
      (homily.place !== null && homily.place !== placeOf(who.square)),
  );
  return before - who.homilies.length;
}

export function skillOf(who: Character, skill: Skill): number {
  return who.life === 'ghost' ? 0 : PARTS[who.id].skills[skill];
}

/** A character's skill with what its flute or purse adds. */
export function aidedSkill(state: State, who: Character, skill: 'woo' | 'acquire'): number {
  const aided = usable(state, who).some(({ kind }) => ITEMS[kind].aids === skill);
  return skillOf(who, skill) + (aided ? ITEM_BONUS : 0);
}

/** One die plus `bonus`, less any prayers against the roller. */
export function rollOne(table: Table, who: Character, purpose: Skill | 'fool', bonus: number) {
  const die = table.random.die();
  const total = die + bonus + spendCurses(who);
  table.tell({ type: 'rolled', who: who.id, purpose, dice: [die], total });
  refillOnSix(table, who, [die]);
  return { die, total };
}

export function skillRoll(
  table: Table,
  who: Character,
  skill: 'woo' | 'acquire',
  target: Character | null,
  modifier: number,
): number {
  const bonus = aidedSkill(table.state, who, skill) + spendHomilies(who, skill, target) + modifier;
  return rollOne(table, who, skill, bonus).total;
}
