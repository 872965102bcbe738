/** The order is that of the shuffle at setup. */
export const MISSION_IDS = [
  'last-one-out',
  'first-to-publish',
  'proud-mentor',
  'sole-author',
  'pest-control',
  'harsh-review',
  'big-red-button',
  'hands-on-research',
] as const;
export type MissionId = (typeof MISSION_IDS)[number];

/** What a seat has done, as far as any mission cares. All of it is public. */
export interface Deeds {
  lastAboard: boolean;
  firstEscape: boolean;
  headEscaped: boolean;
  studentsEscaped: number;
  vorgonsDestroyed: number;
  rivalHeadsKilled: number;
  blewUpShip: boolean;
  knockDowns: number;
}

interface Mission {
  name: string;
  goal: string;
  points: number;
  isDone(deeds: Deeds): boolean;
}

export const MISSIONS: Record<MissionId, Mission> = {
  'last-one-out': {
    name: 'Last One Out',
    goal: 'have a scientist among the last aboard',
    points: 4,
    isDone: (deeds) => deeds.lastAboard,
  },
  'first-to-publish': {
    name: 'First to Publish',
    goal: 'make the first escape',
    points: 3,
    isDone: (deeds) => deeds.firstEscape,
  },
  'proud-mentor': {
    name: 'Proud Mentor',
    goal: 'get two or more students off the ship',
    points: 3,
    isDone: (deeds) => deeds.studentsEscaped >= 2,
  },
  'sole-author': {
    name: 'Sole Author',
    goal: 'get your head scientist off the ship, and no student',
    points: 6,
    isDone: (deeds) => deeds.headEscaped && deeds.studentsEscaped === 0,
  },
  'pest-control': {
    name: 'Pest Control',
    goal: 'destroy two or more Vorgons',
    points: 5,
    isDone: (deeds) => deeds.vorgonsDestroyed >= 2,
  },
  'harsh-review': {
    name: 'Harsh Review',
    goal: "kill a rival's head scientist with a Vorgon or a card",
    points: 3,
    isDone: (deeds) => deeds.rivalHeadsKilled > 0,
  },
  'big-red-button': {
    name: 'Big Red Button',
    goal: 'start the countdown that destroys the ship',
    points: 6,
    isDone: (deeds) => deeds.blewUpShip,
  },
  'hands-on-research': {
    name: 'Hands-on Research',
    goal: 'have your scientists knocked down three times or more',
    points: 4,
    isDone: (deeds) => deeds.knockDowns >= 3,
  },
};
