import type { Move, Scene, View } from 'meeplehall/client';
import type { Sketch } from 'meeplehall/rules';
import { useContext, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { VocabularyContext } from '../forms/scalar-fields.js';
import type { Schema } from '../forms/schema.js';
import { classes, messageOf } from '../shared/format.js';
import { askRules } from '../shared/rules.js';
import { api, loadGame } from '../shared/session.js';
import { useAction, useLoad } from '../shared/use-load.js';
import { SketchContext } from './areas/field.js';
import { labelsOf } from './labels.js';
import { MovePanel } from './move-panel.js';
import { SceneView } from './scene-view.js';
import { SeatNames, Words } from './seats.js';
import { PointingContext } from './spot.js';
import { usePicking, type Picking } from './use-picking.js';

interface TableProps {
  view: View & { scene: Scene };
  moveSchema: Schema;
  /** Absent: the table is only looked at. */
  onMove?: (move: Move) => Promise<unknown>;
  /** Goes above the moves. */
  status: ReactNode;
  /** Goes below the moves. */
  children?: ReactNode;
}

const NO_MOVES = { legalMoves: [], moveForms: [] };
const INSPECTION_MILLISECONDS = 5000;

function useInspection() {
  const [text, inspect] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => inspect(undefined), INSPECTION_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text]);
  return { text, inspect };
}

/** A control goes once it is used. For a keyboard, focus then moves on to the next choice. */
function useFocusOnChoice() {
  const root = useRef<HTMLDivElement>(null);
  const usesKeys = useRef(false);
  useEffect(() => {
    if (!usesKeys.current || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>('.pick.required, .move, .move-form button')?.focus();
  });
  return { root, usesKeys };
}

/** A browser has the rules of the built-in games only. For any other, it asks the server. */
async function sketchOf({ matchId: id, gameId, seat, state }: View, move: Picking['draft']) {
  if ((await loadGame(gameId)).builtIn) return askRules('sketchMove', gameId, state, move);
  if (seat === null || !move) return null;
  return (await api.call('sketch', { id, seat, move: { ...move } })).sketch as Sketch | null;
}

/** What the open form's move would do, where there is a field to draw that on. */
function useSketch(view: TableProps['view'], { openForm, draft }: Picking) {
  const { state, scene } = view;
  const isWanted = openForm !== undefined && scene.areas.some(({ kind }) => kind === 'field');
  const { data } = useLoad(
    async () => (isWanted ? sketchOf(view, draft) : null),
    [isWanted, state, JSON.stringify(draft)],
    { keepOld: true },
  );
  return (isWanted && data) || null;
}

/** Any game's table, drawn from its scene, with the controls for the viewer's moves. */
export function Table({ view, moveSchema, onMove, status, children }: TableProps) {
  const names = useContext(SeatNames);
  const vocabulary = useMemo(
    () => ({ labels: labelsOf(view.scene), seats: names.map((name, seat) => `${seat}: ${name}`) }),
    [view.scene, names],
  );
  const { isBusy, error, attempt } = useAction();
  const send = (move: Move) => attempt(async () => onMove?.(move));
  const onTable = (id: string) => vocabulary.labels.has(id);
  const picking = usePicking(onMove ? view : NO_MOVES, moveSchema, onTable, send);
  const sketch = useSketch(view, picking);
  const { text, inspect } = useInspection();
  const [isFolded, setFolded] = useState(false);
  const { root, usesKeys } = useFocusOnChoice();
  return (
    <VocabularyContext.Provider value={vocabulary}>
      <div
        className="table"
        ref={root}
        data-seq={view.seq}
        aria-busy={isBusy}
        onPointerDown={() => (usesKeys.current = false)}
        onKeyDown={({ key }) => {
          usesKeys.current = true;
          if (key === 'Escape') picking.cancel();
        }}
      >
        <PointingContext.Provider value={{ ...picking, inspect }}>
          <SketchContext.Provider value={sketch}>
            <SceneView scene={view.scene} viewer={view.seat} toMove={view.toMove} />
          </SketchContext.Provider>
        </PointingContext.Provider>
        <div className="side">
          <section
            className={classes('panel controls', isFolded && 'folded')}
            aria-label="Your moves"
          >
            {status}
            <button type="button" className="fold quiet" onClick={() => setFolded(!isFolded)}>
              {isFolded ? 'Show' : 'Hide'}
            </button>
            {error !== undefined && (
              <p className="problem" role="alert">
                <Words>{messageOf(error)}</Words>
              </p>
            )}
            <MovePanel picking={picking} />
          </section>
          {children}
        </div>
        {text && (
          <p className="inspection" role="status">
            <Words>{text}</Words>
          </p>
        )}
      </div>
    </VocabularyContext.Provider>
  );
}
