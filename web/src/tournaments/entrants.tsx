import type { Schemas } from 'meeplehall/client';
import { Ask } from '../shared/ask.js';
import { DataTable } from '../shared/data-table.js';
import { inWords } from '../shared/format.js';
import { api, ensurePlayer, signIn, usePlayer } from '../shared/session.js';
import { Loaded, Problem, useAction, useLoad } from '../shared/use-load.js';
import { EntrantName } from './table-card.js';

type Tournament = Schemas['Tournament'];

/** What the visitor must do next in order to be paired, if anything. */
function nextStep(tournament: Tournament, own: Schemas['Entrant'] | undefined) {
  const { status, openEntry, lateEntry, checkIn } = tournament;
  if (tournament.endedAt) return undefined;
  if (checkIn && own?.status === 'REGISTERED')
    return { verb: 'Check in', operation: 'checkIn' } as const;
  const isWelcome = own ? ['INVITED', 'WITHDRAWN'].includes(own.status) : openEntry;
  const isInTime = status === 'REGISTRATION' || lateEntry;
  return isWelcome && isInTime
    ? ({ verb: 'Enter', operation: 'enterTournament' } as const)
    : undefined;
}

export function Entrants({ tournament, reload }: { tournament: Tournament; reload: () => void }) {
  const { id } = tournament;
  const me = usePlayer();
  const entrants = useLoad((signal) => api.call('entrants', { id }, { signal }), [tournament], {
    keepOld: true,
  });
  const { run, isBusy, error } = useAction();
  const own = entrants.data?.items.find(({ playerId }) => playerId === me?.id);
  const step = entrants.data && nextStep(tournament, own);
  async function take(operation: 'checkIn' | 'enterTournament'): Promise<void> {
    await ensurePlayer();
    await api.call(operation, { id });
    reload();
  }
  async function claim(code: string): Promise<void> {
    const { token } = await api.call('claimEntry', { code });
    if (token) await signIn(token);
    reload();
  }
  const mayClaim =
    !own &&
    !tournament.endedAt &&
    entrants.data?.items.some(({ status }) => status === 'UNCLAIMED');
  return (
    <section className="panel">
      <div className="page-head">
        <h2>Entrants</h2>
        {step && (
          <button
            type="button"
            className="primary"
            disabled={isBusy}
            onClick={() => run(() => take(step.operation))}
          >
            {step.verb}
          </button>
        )}
      </div>
      <Problem error={error} />
      {mayClaim && <Ask label="Your claim code" verb="Claim your place" action={claim} />}
      <Loaded from={entrants}>
        {({ items }) => (
          <details open={tournament.round === 0}>
            <summary>The list</summary>
            <DataTable
              label="Entrants"
              rows={items}
              keyOf={({ number }) => number}
              empty="Nobody has entered yet."
              columns={[
                { title: 'Entrant', cell: (entrant) => <EntrantName entrant={entrant} /> },
                { title: 'Status', cell: ({ status }) => inWords(status) },
                { title: 'Seeding', numeric: true, minor: true, cell: ({ seeding }) => seeding },
              ]}
            />
          </details>
        )}
      </Loaded>
    </section>
  );
}
