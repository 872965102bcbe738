import type { Schemas } from 'meeplehall/client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '../shared/session.js';
import type { Loading } from '../shared/use-load.js';

type Standings = Schemas['Standings'];

function onVisibility(listener: () => void): () => void {
  addEventListener('visibilitychange', listener);
  return () => removeEventListener('visibilitychange', listener);
}

/** Follows the standings. A hidden tab gives up its connection, of which a browser allows six. */
export function useStandings(id: string): Loading<Standings> & { isConnected: boolean } {
  const [data, setData] = useState<Standings>();
  const [error, setError] = useState<unknown>();
  const [isConnected, onConnection] = useState(true);
  const [attempt, setAttempt] = useState(0);
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);
  useEffect(() => {
    const stop = new AbortController();
    async function follow(): Promise<void> {
      const options = { signal: stop.signal, onConnection };
      for await (const standings of api.stream('standingsUpdates', { id }, options)) {
        setData(standings);
        setError(undefined);
        if (isHidden) return;
      }
    }
    follow().catch(setError);
    return () => stop.abort();
  }, [id, isHidden, attempt]);
  return { data, error, isConnected, reload: () => setAttempt(attempt + 1) };
}
