import type { Colour } from 'meeplehall/client';
import { createContext, useContext } from 'react';

const SEAT_COLOURS: Colour[] = [
  'red',
  'blue',
  'yellow',
  'green',
  'purple',
  'orange',
  'teal',
  'pink',
];

/** The class that sets `--tint` and `--on-tint` for something on the table. */
export function tint({ colour, seat }: { colour?: Colour; seat?: number }): string | undefined {
  const name = colour ?? (seat === undefined ? undefined : SEAT_COLOURS[seat]);
  return name && `tint-${name}`;
}

export const SeatNames = createContext<readonly string[]>([]);

/** A seat's number on its colour, so that colour is never the only cue. */
export function SeatBadge({ seat }: { seat: number }) {
  return (
    <span className={`seat-badge ${tint({ seat })}`} title={`Seat ${seat}`}>
      {seat}
    </span>
  );
}

export function SeatName({ seat }: { seat: number }) {
  const name = useContext(SeatNames)[seat];
  return (
    <span className="seat-name">
      <SeatBadge seat={seat} />
      <bdi>{name ?? `Seat ${seat}`}</bdi>
    </span>
  );
}

// Whatever stands between double quotes is a player's own text, and is left as it is.
const SEAT_OR_QUOTATION = /("(?:[^"\\]|\\.)*"|\bSeat \d+\b)/;

/** The server's words, with "Seat 2" shown as whoever sits there. */
export function Words({ children }: { children: string }) {
  return children.split(SEAT_OR_QUOTATION).map((part, index) => {
    const seat = /^Seat (\d+)$/.exec(part)?.[1];
    return seat === undefined ? part : <SeatName key={index} seat={Number(seat)} />;
  });
}
