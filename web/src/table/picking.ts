import type { LegalMove, MoveForm } from 'meeplehall/client';
import {
  asList,
  blank,
  isFields,
  isSubset,
  narrowed,
  same,
  variantsOf,
  type Fields,
  type Schema,
} from '../forms/schema.js';

/** A move form, with all that is needed to draw it. */
export interface Form extends MoveForm {
  key: string;
  /** An object schema of the free fields. */
  schema: Schema;
  /** The listed moves that it can make. */
  examples: LegalMove[];
}

function covers(form: MoveForm, move: object): boolean {
  return Object.entries(form.move).every(([key, value]) => same(value, (move as Fields)[key]));
}

function freeFields({ move, fields }: MoveForm, moveSchema: Schema): Schema {
  const variant = (variantsOf(moveSchema) ?? [moveSchema]).find(
    ({ properties }) => properties?.type?.const === move.type,
  );
  const general = variant?.properties ?? {};
  const now = fields as Record<string, Schema>;
  const required = variant?.required ?? [];
  // A form that names its fields leaves out the optional ones that do not apply.
  const named = Object.keys(now);
  const keys = Object.keys({ ...general, ...now }).filter(
    (key) => !(key in move) && (named.length === 0 || key in now || required.includes(key)),
  );
  return {
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, narrowed(general[key], now[key])])),
    required: keys.filter((key) => required.includes(key) || (named.length === 1 && key in now)),
  };
}

export function buildForms(forms: MoveForm[], moves: LegalMove[], moveSchema: Schema): Form[] {
  return forms.map((form) => ({
    ...form,
    key: JSON.stringify([form.move, Object.keys(form.fields)]),
    schema: freeFields(form, moveSchema),
    examples: moves.filter(({ move }) => covers(form, move)),
  }));
}

/** The field of a form that is filled by clicking things on the table, if it has one. */
export function tableField(form: Form, onTable: (id: string) => boolean) {
  for (const [key, schema] of Object.entries(form.schema.properties ?? {})) {
    const ids = asList(schema.items?.enum).map(String);
    if (isSubset(schema) && ids.length > 0 && ids.every(onTable)) return { key, ids };
  }
  return undefined;
}

/** What a form holds before it is touched: its first example, unless it only asks for a subset. */
export function firstDraft(form: Form): Fields {
  const properties = Object.values(form.schema.properties ?? {});
  const example = properties.every(isSubset) ? undefined : form.examples[0]?.move;
  const start = example ?? blank(form.schema);
  return { ...(isFields(start) ? start : {}), ...form.move };
}

/** Whether every subset in a draft has an allowed size. Browsers check the other controls. */
export function isComplete(form: Form, draft: Fields): boolean {
  return Object.entries(form.schema.properties ?? {}).every(([key, schema]) => {
    if (!isSubset(schema) || draft[key] === undefined) return true;
    const { length } = asList(draft[key]);
    return length >= (schema.minItems ?? 0) && length <= (schema.maxItems ?? Infinity);
  });
}

/** A move that is one list of things, such as a pair, can be clicked in any order. */
function isUnordered({ move, targets }: LegalMove): boolean {
  const { type: _, ...fields } = move;
  const [list, ...others] = Object.values(fields);
  return others.length === 0 && Array.isArray(list) && list.length === targets.length;
}

/** What may be clicked next to make a move, or undefined if these clicks rule it out. */
function nextTargets(legal: LegalMove, picked: readonly string[]): string[] | undefined {
  const { targets } = legal;
  if (isUnordered(legal) && new Set(targets).size === targets.length) {
    const unpicked = targets.filter((id) => !picked.includes(id));
    return unpicked.length + picked.length === targets.length ? unpicked : undefined;
  }
  const isOnCourse = picked.every((id, index) => targets[index] === id);
  return isOnCourse ? targets.slice(picked.length, picked.length + 1) : undefined;
}

/** The moves that are still possible after these clicks. */
export function remaining(moves: LegalMove[], picked: readonly string[]): LegalMove[] {
  return moves.filter((move) => nextTargets(move, picked));
}

export type Light = 'required' | 'optional';

export function litTargets(moves: LegalMove[], picked: readonly string[]): Map<string, Light> {
  const lit = new Map<string, Light>();
  for (const move of moves) {
    for (const id of nextTargets(move, picked) ?? []) {
      if (lit.get(id) !== 'required') lit.set(id, move.optional ? 'optional' : 'required');
    }
  }
  return lit;
}

/** Whether clicks on the table lead to each of a form's examples. */
export function isReachedByClicks({ examples }: Form, picked: readonly string[]): boolean {
  return examples.length > 0 && examples.every(({ targets }) => targets.length > picked.length);
}
