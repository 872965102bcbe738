import type { LegalMove, Move, View } from 'meeplehall/client';
import { useMemo, useState } from 'react';
import { asList, toggled, type Fields, type Schema } from '../forms/schema.js';
import {
  buildForms,
  firstDraft,
  isReachedByClicks,
  litTargets,
  remaining,
  tableField,
  type Form,
  type Light,
} from './picking.js';

/** A move in the making. */
export interface Picking {
  /** The ids clicked so far. */
  picked: string[];
  /** The ids to draw as chosen: those clicked, and those in the open form. */
  chosen: ReadonlySet<string>;
  lit: ReadonlyMap<string, Light>;
  /** The listed moves that those clicks leave. */
  moves: LegalMove[];
  forms: Form[];
  openForm: Form | undefined;
  draft: Fields;
  /** There is something to cancel. */
  isUnderWay: boolean;
  pick(id: string): void;
  edit(form: Form, draft?: Fields): void;
  play(move: Move): void;
  cancel(): void;
}

interface Progress {
  picked: string[];
  formKey?: string;
  draft?: Fields;
}

const UNTOUCHED: Progress = { picked: [] };

/** Turns clicks on the table into a move. Other seats' moves leave the work in hand alone. */
export function usePicking(
  view: Pick<View, 'legalMoves' | 'moveForms'>,
  moveSchema: Schema,
  onTable: (id: string) => boolean,
  send: (move: Move) => Promise<boolean>,
): Picking {
  const [stored, setProgress] = useState(UNTOUCHED);
  const { legalMoves, moveForms } = view;
  const allForms = useMemo(
    () => buildForms(moveForms, legalMoves, moveSchema),
    [moveForms, legalMoves, moveSchema],
  );

  const progress = remaining(legalMoves, stored.picked).length > 0 ? stored : UNTOUCHED;
  const { picked } = progress;
  const moves = remaining(legalMoves, picked);
  const forms = allForms
    .map((form) => ({ ...form, examples: remaining(form.examples, picked) }))
    .filter(({ examples }) => picked.length === 0 || examples.length > 0);
  const edited = forms.find(({ key }) => key === progress.formKey);
  const openForm = edited ?? obviousForm(forms, moves, picked, onTable);
  const draft = (edited && progress.draft) ?? (openForm ? firstDraft(openForm) : {});

  const bound = openForm && tableField(openForm, onTable);
  // Once a form has been filled in by hand, a stray click must not throw that away.
  const lit = litTargets(edited && progress.draft ? [] : moves, picked);
  for (const id of bound?.ids ?? []) lit.set(id, 'required');
  const inDraft = bound ? asList(draft[bound.key]) : [];

  function play(move: Move): void {
    void send(move).then((accepted) => accepted && setProgress(UNTOUCHED));
  }

  function edit(form: Form, changed?: Fields): void {
    setProgress({ picked, formKey: form.key, draft: changed });
  }

  function pick(id: string): void {
    if (openForm && bound?.ids.includes(id)) {
      edit(openForm, { ...draft, [bound.key]: toggled(inDraft, id) });
    } else if (lit.has(id)) {
      advance(id);
    } else {
      setProgress({ picked: picked.slice(0, picked.indexOf(id)) });
    }
  }

  function advance(id: string): void {
    const clicks = [...picked, id];
    const left = remaining(legalMoves, clicks);
    const form = forms.find(({ examples }) => left.every((move) => examples.includes(move)));
    const [only] = left.length === 1 ? left : [];
    const field = form && tableField(form, onTable);
    if (form && field?.ids.includes(id)) {
      edit(form, { ...firstDraft(form), [field.key]: [id] });
    } else if (only && !form && !only.optional && only.targets.length === clicks.length) {
      play(only.move);
    } else {
      setProgress({ picked: clicks, formKey: form?.key });
    }
  }

  const chosen = new Set([...picked, ...inDraft.map(String)]);
  const cancel = () => setProgress(UNTOUCHED);
  const isUnderWay = picked.length > 0 || edited !== undefined;
  return {
    picked,
    chosen,
    lit,
    moves,
    forms,
    openForm,
    draft,
    isUnderWay,
    pick,
    edit,
    play,
    cancel,
  };
}

const FEW_OTHERS = 2;

/** The form to open unasked: the one that is the decision, beside at most a pass or the like. */
function obviousForm(
  forms: Form[],
  moves: LegalMove[],
  picked: string[],
  onTable: (id: string) => boolean,
): Form | undefined {
  const required = moves.filter(({ optional }) => !optional);
  const [form, ...rivals] = forms.filter(({ examples }) =>
    examples.some(({ optional }) => !optional),
  );
  if (!form || rivals.length > 0 || required.length - form.examples.length > FEW_OTHERS)
    return undefined;
  return tableField(form, onTable) || !isReachedByClicks(form, picked) ? form : undefined;
}
