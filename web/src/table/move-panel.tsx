import type { LegalMove } from 'meeplehall/client';
import { useContext, useEffect, useRef, useState } from 'react';
import { VocabularyContext } from '../forms/scalar-fields.js';
import { PropertyFields } from '../forms/schema-field.js';
import { isFields, same } from '../forms/schema.js';
import { inWords } from '../shared/format.js';
import { isComplete, isReachedByClicks, type Form } from './picking.js';
import { Words } from './seats.js';
import type { Picking } from './use-picking.js';

const MOST_BUTTONS = 8;
const MOST_SHOWN = 60;

function Buttons({ moves, picking }: { moves: LegalMove[]; picking: Picking }) {
  return (
    <div className="move-buttons">
      {moves.map(({ move, label }) => (
        <button
          key={JSON.stringify(move)}
          type="button"
          className="move"
          data-move={JSON.stringify(move)}
          onClick={() => picking.play(move)}
        >
          <Words>{label}</Words>
        </button>
      ))}
    </div>
  );
}

function Searchable({
  title,
  moves,
  picking,
}: {
  title: string;
  moves: LegalMove[];
  picking: Picking;
}) {
  const [isOpen, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(' ');
  const found = moves.filter(({ label }) =>
    words.every((word) => label.toLowerCase().includes(word)),
  );
  return (
    <details className="move-list" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <small>{moves.length}</small>
      </summary>
      {isOpen && (
        <>
          <input
            type="search"
            aria-label="Find a move"
            placeholder="Find a move"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <Buttons moves={found.slice(0, MOST_SHOWN)} picking={picking} />
          {found.length > MOST_SHOWN && (
            <small>Type to find {found.length - MOST_SHOWN} more.</small>
          )}
        </>
      )}
    </details>
  );
}

/** Buttons for moves, with each type that has too many folded into a list. */
function Choices({ moves, picking }: { moves: LegalMove[]; picking: Picking }) {
  const types = [...new Set(moves.map(({ move }) => move.type))];
  const groups = types.map((type) => ({
    type,
    members: moves.filter(({ move }) => move.type === type),
  }));
  const limit = types.length === 1 ? MOST_SHOWN / 2 : MOST_BUTTONS;
  const few = groups.flatMap(({ members }) => (members.length <= limit ? members : []));
  return (
    <>
      {few.length > 0 && <Buttons moves={few} picking={picking} />}
      {groups
        .filter(({ members }) => members.length > limit)
        .map(({ type, members }) => (
          <Searchable key={type} title={inWords(type)} moves={members} picking={picking} />
        ))}
    </>
  );
}

/** A form's label, with what is settled already: "Bid (lot: Imperial vase)". */
function titleOf({ label, move }: Form): string {
  const settled = Object.entries(move).flatMap(([key, value]) => {
    const text = typeof value === 'string' ? inWords(value) : JSON.stringify(value);
    const isTold = key === 'type' || label.toLowerCase().includes(text.toLowerCase());
    return isTold ? [] : `${inWords(key).toLowerCase()}: ${text}`;
  });
  return label.replace(/\.$/, '') + (settled.length > 0 ? ` (${settled.join(', ')})` : '');
}

function OpenForm({ form, picking }: { form: Form; picking: Picking }) {
  const { draft, isUnderWay } = picking;
  const element = useRef<HTMLFormElement>(null);
  // On a phone the controls are a sheet that scrolls, and a form may open below its edge.
  useEffect(() => {
    const top = element.current?.offsetTop;
    if (isUnderWay) element.current?.closest('.controls')?.scrollTo({ top });
  }, [isUnderWay]);
  const example = form.examples.findIndex(({ move }) => same(move, draft));
  const fields = Object.values(form.schema.properties ?? {});
  const [first] = fields;
  // Any value in a range or a sized subset is legal, so examples would add nothing.
  const isPlain =
    fields.length === 1 && (first?.type === 'integer' || (first?.uniqueItems && first.maxItems));
  const hasOthers = form.examples.length > (example < 0 ? 0 : 1);
  return (
    <form
      ref={element}
      className="move-form fields"
      data-form={JSON.stringify(form.move)}
      onSubmit={(event) => {
        event.preventDefault();
        picking.play({ ...draft, ...form.move });
      }}
    >
      <p className="wide">
        <Words>{titleOf(form)}</Words>
      </p>
      {hasOthers && !isPlain && (
        <label className="field wide">
          <span>Start from</span>
          <select
            value={example}
            onChange={({ target }) =>
              picking.edit(form, { ...form.examples[Number(target.value)]?.move })
            }
          >
            {example < 0 && <option value={-1}>Your own</option>}
            {form.examples.map(({ label }, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <PropertyFields
        schema={form.schema}
        value={draft}
        onChange={(changed) => isFields(changed) && picking.edit(form, changed)}
      />
      <button className="primary wide" disabled={!isComplete(form, draft)}>
        {inWords(form.move.type)}
      </button>
    </form>
  );
}

/** Scrolls to the next lit thing that is out of sight, or else to the first. */
function showNextTarget(optional: boolean): void {
  const targets = [...document.querySelectorAll(optional ? '.pick.optional' : '.pick.required')];
  const below = targets.find((target) => target.getBoundingClientRect().top > innerHeight * 0.6);
  (below ?? targets[0])?.scrollIntoView({ block: 'center', inline: 'center' });
}

function Section({ optional, picking }: { optional: boolean; picking: Picking }) {
  const { picked, openForm } = picking;
  const offered = picking.forms.filter(
    ({ examples }) => examples.every((example) => example.optional) === optional,
  );
  // Many alike, such as one for each square, are opened by clicking on the table.
  const forms = offered.filter(
    (form) =>
      form === openForm ||
      !isReachedByClicks(form, picked) ||
      offered.filter(({ label }) => label === form.label).length === 1,
  );
  const inForms = new Set(forms.flatMap(({ examples }) => examples));
  const all = picking.moves.filter((move) => move.optional === optional);
  const moves = all.filter((move) => !inForms.has(move));
  const ready = moves.filter(({ targets }) => targets.length === picked.length);
  const onTable = moves.filter(({ targets }) => targets.length > picked.length);
  const isLit = [...picking.lit.values()].includes(optional ? 'optional' : 'required');
  if (moves.length + forms.length === 0) return null;
  return (
    <div className={optional ? 'move-section optional' : 'move-section required'}>
      {optional && <h3>You may also</h3>}
      {isLit && (
        <p className="hint">
          <span className={optional ? 'swatch optional' : 'swatch'} />
          {picked.length > 0 ? 'Now choose' : 'Choose'} a marked thing.{' '}
          <button type="button" className="quiet" onClick={() => showNextTarget(optional)}>
            Show me
          </button>
        </p>
      )}
      <Choices moves={ready} picking={picking} />
      {forms.map((form) =>
        form.key === openForm?.key ? (
          <OpenForm key={form.key} form={form} picking={picking} />
        ) : (
          <button
            key={form.key}
            type="button"
            className="opener"
            data-form={JSON.stringify(form.move)}
            onClick={() => picking.edit(form)}
          >
            <Words>{titleOf(form)}</Words>…
          </button>
        ),
      )}
      {onTable.length > 0 && (
        <Searchable title="Or from a list" moves={onTable} picking={picking} />
      )}
    </div>
  );
}

/** Every way to finish the move in hand: buttons, forms and lists. */
export function MovePanel({ picking }: { picking: Picking }) {
  const { labels } = useContext(VocabularyContext);
  const { picked } = picking;
  return (
    <>
      {picking.isUnderWay && (
        <p className="picked">
          <b>
            <Words>{picked.map((id) => labels.get(id) ?? id).join(' → ')}</Words>
          </b>
          <button type="button" className="quiet" onClick={picking.cancel}>
            Cancel
          </button>
        </p>
      )}
      <Section optional={false} picking={picking} />
      <Section optional picking={picking} />
    </>
  );
}
