/** A rating is provisional until it rests on this many different established opponents. */
export const OPPONENTS_NEEDED = 3;

/** A player is established after this many contests. Accounts are free, so it takes time as well. */
export const CONTESTS_NEEDED = 5;
export const DAYS_NEEDED = 7;

const DAY_MS = 86_400_000;

/** What a rating rests on. A contest is a match in which both the player and a rival moved. */
export interface Experience {
  contests: number;
  firstContestAt: Date | null;
  /** The ids of the first few who were established when the player met them in a contest. */
  opponents: string[];
}

export const NO_EXPERIENCE: Experience = { contests: 0, firstContestAt: null, opponents: [] };

export interface Participant {
  playerId: string;
  team: number;
  moved: boolean;
  before: Experience;
}

function isEstablished({ contests, firstContestAt }: Experience, now: Date): boolean {
  if (firstContestAt === null || contests < CONTESTS_NEEDED) return false;
  return now.getTime() - firstContestAt.getTime() >= DAYS_NEEDED * DAY_MS;
}

/** Each seat's experience after a match. */
export function addExperience(seats: readonly Participant[], endedAt: Date): Experience[] {
  return seats.map(({ team, moved, before: { contests, firstContestAt, opponents } }) => {
    const rivals = seats.filter((other) => other.moved && other.team !== team);
    if (!moved || rivals.length === 0) return { contests, firstContestAt, opponents };
    const established = rivals.filter(({ before }) => isEstablished(before, endedAt));
    const met = new Set([...opponents, ...established.map(({ playerId }) => playerId)]);
    return {
      contests: contests + 1,
      firstContestAt: firstContestAt ?? endedAt,
      opponents: [...met].slice(0, OPPONENTS_NEEDED),
    };
  });
}
