import type { Thing } from 'meeplehall/client';
import { createContext, useContext, type CSSProperties, type ReactNode } from 'react';
import { classes } from '../shared/format.js';
import { tint } from './seats.js';
import type { Picking } from './use-picking.js';

export interface Pointing extends Pick<Picking, 'lit' | 'chosen' | 'pick'> {
  /** Shows what something is, where there is no pointer to hover with. */
  inspect(text: string): void;
}

export const PointingContext = createContext<Pointing>({
  lit: new Map(),
  chosen: new Set(),
  pick: () => {},
  inspect: () => {},
});

export function describe({ label, note }: Pick<Thing, 'label' | 'note'>): string {
  return note ? `${label} (${note})` : label;
}

interface SpotProps {
  thing: Thing;
  className: string;
  style?: CSSProperties;
  children?: ReactNode;
  /** Its face says all that there is to say. */
  plain?: boolean;
}

/** Anything that a move can point at. While one does, a real button lies over it. */
export function Spot({ thing, className, style, children, plain }: SpotProps) {
  const { lit, chosen, pick, inspect } = useContext(PointingContext);
  const light = lit.get(thing.id);
  const isChosen = chosen.has(thing.id);
  const text = describe(thing);
  return (
    <div
      className={classes('spot', className, tint(thing), light && 'lit', isChosen && 'chosen')}
      style={style}
      title={plain ? undefined : text}
      data-id={thing.id}
      onClick={(event) => {
        if (plain) return;
        event.stopPropagation();
        inspect(text);
      }}
    >
      {children}
      {(light || isChosen) && (
        <button
          type="button"
          className={classes('pick', light)}
          aria-label={text}
          aria-pressed={isChosen}
          data-target={thing.id}
          onClick={(event) => {
            event.stopPropagation();
            pick(thing.id);
          }}
        />
      )}
    </div>
  );
}
