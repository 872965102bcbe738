import type { Match, Schemas } from 'meeplehall/client';
import { useState } from 'react';
import { askRules } from '../shared/rules.js';
import { api, loadGame } from '../shared/session.js';
import { Problem, useAction } from '../shared/use-load.js';

type Verdict = Partial<Schemas['Verification']> & { by: string };

interface FairnessProps {
  match: Match;
  /** The hash of the last entry that this page was sent. */
  lastHash: string | undefined;
}

/** A browser has the rules of the built-in games only. For any other, it asks the server. */
async function verify(match: Match, seedHash: string, lastHash?: string): Promise<Verdict> {
  const { id } = match;
  const { builtIn } = await loadGame(match.gameId);
  const record = await api.call('record', { id });
  const found = await (builtIn
    ? askRules('verifyRecord', record)
    : api.call('verification', { id }));
  const verdict = { ...found, by: builtIn ? 'This browser' : 'The server' };
  if (!('hash' in found) || !found.ok) return verdict;
  if (record.seedHash === seedHash && found.hash === lastHash) return verdict;
  return {
    ...verdict,
    ok: false,
    problem: 'the record is not of the match that this page was shown',
  };
}

export function Fairness({ match, lastHash }: FairnessProps) {
  const [promised] = useState(match.seedHash);
  const [verdict, setVerdict] = useState<Verdict>();
  const { run, isBusy, error } = useAction();
  const check = () => run(async () => setVerdict(await verify(match, promised, lastHash)));
  return (
    <details className="panel" open={match.seed !== null}>
      <summary>Fair cards and dice</summary>
      <p>
        {match.callerSeeded
          ? 'Whoever made this match chose its seed, and could know every card. Its SHA-256 is '
          : 'All chance comes from a seed fixed before anybody joined, whose SHA-256 is '}
        <code>{promised}</code>.
      </p>
      {match.seed === null ? (
        <small>Once the seed is disclosed, after the match, you can check every draw here.</small>
      ) : (
        <p>
          <button type="button" disabled={isBusy} onClick={check}>
            Verify the shuffle and dice
          </button>
        </p>
      )}
      <Problem error={error} />
      {verdict && (
        <p className={verdict.ok ? 'success' : 'problem'} role="status">
          {verdict.ok
            ? `Verified. ${verdict.by} replayed all ${verdict.entries} entries from the seed, and got the same cards, dice and result.`
            : `Not verified${verdict.seq ? `, at entry ${verdict.seq}` : ''}: ${verdict.problem}.`}
        </p>
      )}
    </details>
  );
}
