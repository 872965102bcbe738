import type { Match } from 'meeplehall/client';
import type { Verdict } from 'meeplehall/rules';
import { useState } from 'react';
import { askRules } from '../shared/rules.js';
import { api } from '../shared/session.js';
import { Problem, useAction } from '../shared/use-load.js';

interface FairnessProps {
  match: Match;
  /** The hash of the last entry that this page was sent. */
  lastHash: string | undefined;
}

async function verify(matchId: string, seedHash: string, lastHash?: string): Promise<Verdict> {
  const record = await api.call('record', { id: matchId });
  const verdict = await askRules('verifyRecord', record);
  const isOurs = verdict.ok && record.seedHash === seedHash && verdict.hash === lastHash;
  if (isOurs || !verdict.ok) return verdict;
  return {
    ok: false,
    seq: null,
    problem: 'the record is not of the match that this page was shown',
  };
}

export function Fairness({ match, lastHash }: FairnessProps) {
  const [promised] = useState(match.seedHash);
  const [verdict, setVerdict] = useState<Verdict>();
  const { run, isBusy, error } = useAction();
  const check = () => run(async () => setVerdict(await verify(match.id, promised, lastHash)));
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
            ? `Verified. This browser replayed all ${verdict.entries} entries from the seed, and got the same cards, dice and result.`
            : `Not verified${verdict.seq === null ? '' : `, at entry ${verdict.seq}`}: ${verdict.problem}.`}
        </p>
      )}
    </details>
  );
}
