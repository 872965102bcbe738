import type { Cell, Edge, GridArea, Region } from 'meeplehall/client';
import { useState } from 'react';
import { classes } from '../../shared/format.js';
import { tint, Words } from '../seats.js';
import { describe, Spot } from '../spot.js';
import { iconsOf, segmentsOf, signsOf, type Segment } from './grid-geometry.js';
import { Pieces } from './pieces.js';

const WIDEST_FOR_FINGERS = 8;

const EDGE_NAMES: Record<Edge, string> = {
  wall: 'wall',
  door: 'open door',
  closedDoor: 'closed door',
  hole: 'hole',
};

/** An edge of length 1 along the x axis. Each kind has a shape of its own. */
function EdgeMark({ edge }: { edge: Edge }) {
  return (
    <>
      <path className="wall" d={edge === 'wall' || edge === 'hole' ? 'M0 0H1' : 'M0 0h.1M.9 0H1'} />
      {edge === 'door' && <path className="door" d="M.2 0H.85" />}
      {edge === 'closedDoor' && <rect className="shut" x=".14" y="-.1" width=".72" height=".2" />}
      {edge === 'hole' && <circle className="hole" cx=".5" r=".17" />}
    </>
  );
}

function Edges({ area, segments }: { area: GridArea; segments: Segment[] }) {
  return (
    <svg className="edges" viewBox={`0 0 ${area.width} ${area.height}`} aria-hidden>
      {segments.map(({ edge, x, y, upright }, index) => (
        <g key={index} transform={`translate(${x} ${y}) rotate(${upright ? 90 : 0})`}>
          <EdgeMark edge={edge} />
        </g>
      ))}
    </svg>
  );
}

/** Makes an edge that has an id something to click. */
function Handle({ id, edge, x, y, upright }: Segment) {
  if (id === undefined) return null;
  return (
    <Spot
      thing={{ id, label: `${EDGE_NAMES[edge]} ${id}` }}
      className={upright ? 'handle upright' : 'handle'}
      style={{ '--x': x, '--y': y }}
    />
  );
}

function Square({ cell, region, keyed }: { cell: Cell; region?: Region; keyed: boolean }) {
  const { id, x, y, icon, label, blocked, pieces } = cell;
  const name = [id, region?.label, label, blocked && 'impassable'].filter(Boolean).join(', ');
  const hasOwnColour = cell.colour !== undefined || cell.seat !== undefined;
  return (
    <Spot
      thing={{ ...cell, label: name, colour: hasOwnColour ? cell.colour : region?.colour }}
      className={classes(
        'square',
        (x + y) % 2 === 1 && 'odd',
        blocked && 'blocked',
        hasOwnColour && 'own',
      )}
      style={{ gridColumn: x + 1, gridRow: y + 1 }}
    >
      {(icon ?? label) && (
        <span
          className={classes(icon ? 'square-icon' : 'square-name', !!pieces?.length && 'covered')}
        >
          {icon ?? <Words>{label ?? ''}</Words>}
        </span>
      )}
      {keyed && <span className="square-key">{cell.region}</span>}
      <Pieces pieces={pieces} />
    </Spot>
  );
}

interface KeyProps {
  area: GridArea;
  segments: Segment[];
  regions: Region[];
}

function Key({ area, segments, regions }: KeyProps) {
  const edges = [...new Set(segments.map(({ edge }) => edge))].filter((edge) => edge !== 'wall');
  const places = area.cells.flatMap(({ id, label, note, icon = '', pieces = [] }) => {
    const parts = [...(label ? [{ label, note, icon }] : []), ...pieces];
    const text = parts.map((part) => `${part.icon ?? ''} ${describe(part)}`).join(', ');
    return text ? [{ id, text }] : [];
  });
  return (
    <>
      {regions.map((region) => (
        <span key={region.key}>
          <b className={classes('region-key', tint(region))}>{region.key}</b>
          <Words>{region.label}</Words>
        </span>
      ))}
      {iconsOf(area.cells).map(({ icon, meaning }) => (
        <span key={icon}>
          {icon} <Words>{meaning}</Words>
        </span>
      ))}
      {edges.map((edge) => (
        <span key={edge}>
          <svg className="edges" viewBox="-.1 -.25 1.2 .5" aria-hidden>
            <EdgeMark edge={edge} />
          </svg>
          {EDGE_NAMES[edge]}
        </span>
      ))}
      {places.length > 0 && (
        <details>
          <summary>What is where</summary>
          <ul className="notes" tabIndex={0}>
            {places.map(({ id, text }) => (
              <li key={id}>
                <b>{id}</b> <Words>{text}</Words>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Rulers({ width, height }: GridArea) {
  const marks = (count: number, name: (index: number) => string | number) =>
    Array.from({ length: count }, (_, index) => <span key={index}>{name(index)}</span>);
  return (
    <>
      <div className="ruler files" aria-hidden>
        {marks(width, (x) => String.fromCodePoint(97 + x))}
      </div>
      <div className="ruler ranks" aria-hidden>
        {marks(height, (y) => y + 1)}
      </div>
    </>
  );
}

export function Grid({ area }: { area: GridArea }) {
  const segments = segmentsOf(area.cells);
  const regions = new Map(area.regions?.map((region) => [region.key, region]));
  const [isEnlarged, setEnlarged] = useState(false);
  const signs = signsOf(area);
  // A region with no room for its name is told by a letter on each square, and a key.
  const keyed = [...regions.values()].filter(
    (region) =>
      area.cells.some((cell) => cell.region === region.key) &&
      !signs.some((sign) => sign.region === region),
  );
  return (
    <>
      <div className="board-scroll">
        <div
          className={classes('board', isEnlarged && 'enlarged')}
          style={{ '--width': area.width, '--height': area.height }}
        >
          <Rulers {...area} />
          <div className="squares">
            {area.cells.map((cell) => (
              <Square
                key={cell.id}
                cell={cell}
                region={regions.get(cell.region ?? '')}
                keyed={keyed.some(({ key }) => key === cell.region)}
              />
            ))}
            {signs.map(({ region, x, y, width }) => (
              <span
                key={region.key}
                className={classes('sign', tint(region))}
                style={{ gridColumn: `${x + 1} / span ${width}`, gridRow: y + 1 }}
              >
                {region.label}
              </span>
            ))}
            <Edges area={area} segments={segments} />
            {segments.map((segment, index) => (
              <Handle key={index} {...segment} />
            ))}
          </div>
        </div>
      </div>
      <div className="key">
        {area.width > WIDEST_FOR_FINGERS && (
          <button
            type="button"
            className="enlarge"
            aria-pressed={isEnlarged}
            onClick={() => setEnlarged(!isEnlarged)}
          >
            {isEnlarged ? 'Fit' : 'Enlarge'}
          </button>
        )}
        <Key area={area} segments={segments} regions={keyed} />
      </div>
    </>
  );
}
