import type { Schemas } from 'meeplehall/client';
import { boundsOf, scaleOf } from './rating.js';

type Step = Schemas['RatingStep'];

const MOST_DOTS = 40;

/** Round figures that span the scale in about five steps. */
function ticksOver([least, most]: [number, number]): number[] {
  const step = [1, 2, 5, 10, 20].find((size) => (most - least) / size <= 6) ?? 50;
  const first = Math.floor(least / step);
  const length = Math.ceil(most / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** A rating after each match, oldest first. The lines stretch to any width, and the text does not. */
export function RatingChart({ steps }: { steps: Step[] }) {
  const [first] = steps;
  const last = steps.at(-1);
  if (!first || !last) return null;
  const ticks = ticksOver(scaleOf(steps));
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  const y = (figure: number) => (100 * (top - figure)) / (top - bottom);
  const x = (index: number) => (100 * index) / Math.max(1, steps.length - 1);
  // A lone step is drawn as a level line.
  const drawn = (steps.length > 1 ? steps : [first, first]).map(boundsOf);
  const line = (bound: 'low' | 'value' | 'high') =>
    drawn.map((bounds, index) => `${x(index)},${y(bounds[bound])}`);
  const summary = `Rating from ${first.ordinal.toFixed(1)} after match ${first.matches} to ${last.ordinal.toFixed(1)} after match ${last.matches}`;
  return (
    <figure className="chart">
      <svg role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line className="rail" x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-8" y={`${y(tick)}%`} dy="0.35em" textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...line('low'), ...line('high').reverse()].join(' ')} />
          <polyline className="skill" points={line('value').join(' ')} />
          <polyline points={line('low').join(' ')} />
        </svg>
        {steps.length <= MOST_DOTS &&
          steps.map(({ matchId, ordinal }, index) => (
            <circle key={matchId} cx={`${x(index)}%`} cy={`${y(ordinal)}%`} r="3.5" />
          ))}
        <text y="100%" dy="1.5em">
          Match {first.matches}
        </text>
        {steps.length > 1 && (
          <text x="100%" y="100%" dy="1.5em" textAnchor="end">
            Match {last.matches}
          </text>
        )}
      </svg>
      <figcaption className="footnote">
        The solid line is the rating. The dashed line is the estimate of skill, and the band around
        it is its uncertainty.
      </figcaption>
    </figure>
  );
}
