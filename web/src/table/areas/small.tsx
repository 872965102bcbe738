import type { CountersArea, DiceArea, NotesArea, TrackArea } from 'meeplehall/client';
import { classes } from '../../shared/format.js';
import { Words } from '../seats.js';
import { describe, Spot } from '../spot.js';
import { Pieces } from './pieces.js';

const LONG_TRACK = 14;
const LONG_LABEL = 16;

export function Track({ area: { spaces, columns } }: { area: TrackArea }) {
  const isDense = spaces.length > LONG_TRACK;
  return (
    <div
      className={classes('track', Boolean(columns) && 'rows', isDense && 'dense')}
      style={{ '--columns': columns }}
    >
      {spaces.map((space) => (
        <Spot
          key={space.id}
          thing={space}
          className={classes('space', describe(space).length > LONG_LABEL && 'long')}
        >
          <span className="space-name">
            {space.icon} <Words>{space.label}</Words>
          </span>
          {space.note && (
            <small>
              <Words>{space.note}</Words>
            </small>
          )}
          <Pieces pieces={space.pieces} captioned={!isDense} />
        </Spot>
      ))}
    </div>
  );
}

/** Which places of a three by three square hold a pip, for faces 1 to 6. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function DieFace({ face, icon }: { face: number | string; icon?: string }) {
  const pips = typeof face === 'number' ? PIPS[face - 1] : undefined;
  if (!pips) {
    return (
      <span className="die-face">
        {icon && <span className="die-icon">{icon}</span>}
        {face}
      </span>
    );
  }
  return (
    <svg className="die-face" viewBox="-1 -1 4 4" role="img" aria-label={String(face)}>
      {pips.map((place) => (
        <circle key={place} cx={place % 3} cy={Math.floor(place / 3)} r="0.38" />
      ))}
    </svg>
  );
}

export function Dice({ area: { dice } }: { area: DiceArea }) {
  return (
    <div className="dice">
      {dice.map((die) => (
        <Spot key={die.id} thing={die} className={classes('die', die.spent && 'spent')}>
          <DieFace key={die.face} face={die.face} icon={die.icon} />
          <span className="caption">
            <Words>{[die.label, die.note, die.spent && 'spent'].filter(Boolean).join(', ')}</Words>
          </span>
        </Spot>
      ))}
      {dice.length === 0 && <div className="vacant">not rolled</div>}
    </div>
  );
}

export function Counters({ area: { counters } }: { area: CountersArea }) {
  return (
    <div className="counters">
      {counters.map((counter) => {
        const { id, icon, label, value, max, note } = counter;
        return (
          <Spot key={id} thing={counter} className="counter" plain>
            <span className="counter-name">
              {icon} <Words>{label}</Words>
            </span>
            <b className={typeof value === 'number' ? 'amount' : undefined}>
              <Words>{String(value)}</Words>
              {max !== undefined && <small>/{max}</small>}
            </b>
            {max !== undefined && typeof value === 'number' && (
              <span className="gauge" style={{ '--full': Math.min(1, value / max) }} />
            )}
            {note && (
              <small>
                <Words>{note}</Words>
              </small>
            )}
          </Spot>
        );
      })}
      {counters.length === 0 && <div className="vacant">none</div>}
    </div>
  );
}

export function Notes({ area: { lines } }: { area: NotesArea }) {
  if (lines.length === 0) return <div className="vacant">none</div>;
  return (
    <ul className="notes" tabIndex={0}>
      {lines.map((line, index) => (
        <li key={index}>
          <Words>{line}</Words>
        </li>
      ))}
    </ul>
  );
}
