import type { Card, CardsArea } from 'meeplehall/client';
import { useContext } from 'react';
import { classes } from '../../shared/format.js';
import { Words } from '../seats.js';
import { PointingContext, Spot } from '../spot.js';
import { Pieces } from './pieces.js';

const LONG_NOTE = 22;
const MANY_CARDS = 9;
const MOST_BACKS = 8;

function CardView({ card }: { card: Card }) {
  return (
    <Spot thing={card} className={classes('card', card.faceDown && 'back')}>
      <b className="card-name">
        <Words>{card.label}</Words>
      </b>
      {card.icon && <span className="card-icon">{card.icon}</span>}
      {card.note && (
        <span className="card-note">
          <Words>{card.note}</Words>
        </span>
      )}
      <Pieces pieces={card.pieces} captioned />
    </Spot>
  );
}

function Backs({ count, stacked }: { count: number; stacked: boolean }) {
  return (
    <div className={stacked ? 'stack' : 'fan'} role="img" aria-label={`${count} face down`}>
      {Array.from({ length: stacked ? 1 : Math.min(count, MOST_BACKS) }, (_, index) => (
        <div key={index} className="card back" />
      ))}
      <b className="tally">{count}</b>
    </div>
  );
}

/** A pile shows its top card, and the rest on request or when a move points at one. */
function Pile({ cards }: { cards: Card[] }) {
  const { lit } = useContext(PointingContext);
  const top = cards.at(-1);
  const under = cards.slice(0, -1).toReversed();
  if (!top) return null;
  return (
    <>
      <CardView card={top} />
      {under.length > 0 && (
        <details className="under" open={under.some(({ id }) => lit.has(id))}>
          <summary>{under.length} under it</summary>
          <div className="cards small">
            {under.map((card) => (
              <CardView key={card.id} card={card} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function Cards({ area: { kind, cards, hidden = 0 } }: { area: CardsArea }) {
  const isWordy = cards.some(({ note = '' }) => note.length > LONG_NOTE);
  const isSmall = kind !== 'pile' && cards.length > MANY_CARDS;
  return (
    <div className={classes('cards', `cards-${kind}`, isWordy && 'wordy', isSmall && 'small')}>
      {hidden > 0 && <Backs count={hidden} stacked={kind === 'pile'} />}
      {kind === 'pile' ? (
        <Pile cards={cards} />
      ) : (
        cards.map((card) => <CardView key={card.id} card={card} />)
      )}
      {cards.length + hidden === 0 && <div className="vacant">empty</div>}
    </div>
  );
}
