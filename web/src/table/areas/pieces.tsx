import type { Piece } from 'meeplehall/client';
import { classes } from '../../shared/format.js';
import { SeatBadge, Words } from '../seats.js';
import { describe, Spot } from '../spot.js';

export const SHAPES: Record<NonNullable<Piece['shape']>, string> = {
  meeple:
    'M50 3c-12 0-18 9-18 19 0 3 1 6 2 8C22 33 3 39 3 50c0 8 12 9 22 8C21 70 9 82 9 92c0 4 3 5 6 5h20c6 0 9-17 15-17s9 17 15 17h20c3 0 6-1 6-5 0-10-12-22-16-34 10 1 22 0 22-8 0-11-19-17-31-20 1-2 2-5 2-8C68 12 62 3 50 3z',
  disc: 'M50 4a46 46 0 1 0 0 92 46 46 0 0 0 0-92z',
  cube: 'M20 8h60q12 0 12 12v60q0 12-12 12H20Q8 92 8 80V20Q8 8 20 8z',
  star: 'M50 2l16 28 32 7-22 24 4 34-30-14-30 14 4-34L2 37l32-7z',
};

function faceOf({ icon, seat, label }: Piece): string {
  return icon ?? (seat === undefined ? label.charAt(0).toUpperCase() : String(seat));
}

function isPicture(face: string): boolean {
  return /\p{Extended_Pictographic}/u.test(face);
}

/** Longer faces are set smaller. */
function faceSize(face: string): number {
  if (isPicture(face)) return 58;
  return [54, 54, 46][face.length] ?? 34;
}

function PieceView({ piece, captioned }: { piece: Piece; captioned: boolean }) {
  const { shape = 'disc', count = 1, down, facing, seat, icon } = piece;
  // Mouse 3 is told from mouse 4, where there is no room for a caption.
  const badge = icon && seat === undefined && !captioned && /[ -](\d+)$/.exec(piece.label)?.[1];
  const face = faceOf(piece);
  return (
    <Spot thing={piece} className={classes('piece', down && 'down')}>
      <span className="figure">
        <svg viewBox="0 0 100 100" role="img" aria-label={describe(piece)}>
          <path
            className={classes('body', shape !== 'meeple' && isPicture(face) && 'pale')}
            d={SHAPES[shape]}
          />
          <text x="50" y="53" fontSize={faceSize(face) * (shape === 'disc' ? 1 : 0.85)}>
            {face}
          </text>
          {facing && <path className={`facing ${facing}`} d="M50-22 72 8H28z" />}
        </svg>
        {seat !== undefined && icon !== undefined && <SeatBadge seat={seat} />}
        {badge && <b className="count badge">{badge}</b>}
        {count !== 1 && <b className="count">×{count}</b>}
      </span>
      {captioned && (
        <span className="caption" aria-hidden>
          <Words>{describe(piece)}</Words>
        </span>
      )}
    </Spot>
  );
}

export function Pieces({ pieces, captioned = false }: { pieces?: Piece[]; captioned?: boolean }) {
  if (!pieces?.length) return null;
  const across = Math.ceil(Math.sqrt(pieces.length));
  return (
    <div className="pieces" style={{ '--across': across }}>
      {pieces.map((piece) => (
        <PieceView key={piece.id} piece={piece} captioned={captioned} />
      ))}
    </div>
  );
}
