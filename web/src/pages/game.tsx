import { Link, useParams } from 'wouter';
import { Markdown } from '../shared/markdown.js';
import { useTitle } from '../shared/page.js';
import { loadGame } from '../shared/session.js';
import { Loaded, useLoad } from '../shared/use-load.js';
import { NewMatchForm } from './new-match.js';

export function GamePage() {
  const { id = '' } = useParams();
  const game = useLoad(() => loadGame(id), [id]);
  useTitle(game.data?.title ?? 'Game');
  return (
    <div className="page game-page">
      <Loaded from={game}>
        {(loaded) => (
          <>
            <NewMatchForm game={loaded} />
            <article className="panel prose">
              <nav className="row links" aria-label="More of this game">
                <Link href={`/leaderboards?game=${loaded.id}`}>Leaderboard</Link>
                <Link href={`/tournaments?game=${loaded.id}`}>Tournaments</Link>
                <Link href={`/history?game=${loaded.id}`}>Past matches</Link>
              </nav>
              <Markdown>{loaded.rules}</Markdown>
            </article>
          </>
        )}
      </Loaded>
    </div>
  );
}
