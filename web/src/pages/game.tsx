import { useParams } from 'wouter';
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
              <Markdown>{loaded.rules}</Markdown>
            </article>
          </>
        )}
      </Loaded>
    </div>
  );
}
