import type { Game } from 'meeplehall/client';
import { Link } from 'wouter';
import { seatCountsText } from '../shared/format.js';
import { Page } from '../shared/page.js';
import { loadGames } from '../shared/session.js';
import { Loaded, Problem, useLoad } from '../shared/use-load.js';
import { firstSeats, useNewMatch } from './new-match.js';

const LIDS = ['green', 'red', 'blue', 'brown', 'purple', 'teal', 'black'];

function Box({ game, lid }: { game: Game; lid: string | undefined }) {
  const { start, isBusy, error } = useNewMatch();
  const { id, title, summary, seatCounts, cooperative, designer } = game;
  const facts = [
    seatCountsText(seatCounts),
    cooperative && 'co-operative',
    designer && `by ${designer}`,
  ];
  return (
    <li className={`box tint-${lid}`} data-game={id}>
      <h2>
        <Link href={`/games/${id}`}>{title}</Link>
      </h2>
      <p>{summary}</p>
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <Problem error={error} />
      <div className="row">
        <button
          type="button"
          className="primary"
          aria-label={`Play bots at ${title}`}
          disabled={isBusy}
          onClick={() => start({ game: id, seats: firstSeats(game) })}
        >
          Play bots
        </button>
        <Link href={`/games/${id}`}>Rules and setup</Link>
      </div>
    </li>
  );
}

export function CataloguePage() {
  const games = useLoad(loadGames, []);
  return (
    <Page title="Meeplehall">
      <p className="hero">
        Tabletop games for people and programs. Play bots at a click, invite friends with a link, or
        build a table of your own on <a href="/reference">the API</a> that this one uses.
      </p>
      <Loaded from={games}>
        {(list) => (
          <ul className="shelf">
            {list.map((game, index) => (
              <Box key={game.id} game={game} lid={LIDS[index % LIDS.length]} />
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
