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

/** The moves that are still possible after these clicks. */
export function remaining(moves: LegalMove[], picked: readonly string[]): LegalMove[] {
  return moves.filter(({ targets }) => picked.every((id, index) => targets[index] === id));
}

export type Light = 'required' | 'optional';

/** What may be clicked next. */
export function litTargets(moves: LegalMove[], clicks: number): Map<string, Light> {
  const lit = new Map<string, Light>();
  for (const { targets, optional } of moves) {
    const id = targets[clicks];
    if (id !== undefined && lit.get(id) !== 'required') {
      lit.set(id, optional ? 'optional' : 'required');
    }
  }
  return lit;
}
