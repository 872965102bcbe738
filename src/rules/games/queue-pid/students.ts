import { capitalised, must } from '../../engine/index.js';

export const TENDENCIES = ['helpful', 'eager', 'shy', 'contrary', 'fickle'] as const;
export type Tendency = (typeof TENDENCIES)[number];

const CLASS: Record<Tendency, string[]> = {
  helpful: ['ada', 'ben', 'carmen', 'dev', 'elsa', 'femi', 'grace'],
  eager: ['hugo', 'ines', 'jun'],
  shy: ['kofi', 'lena', 'mateo', 'noor'],
  contrary: ['otto', 'priya', 'quinn'],
  fickle: ['rosa', 'sam', 'tariq'],
};

const STRIDES: Record<Tendency, number> = { helpful: 1, eager: 2, shy: 1, contrary: -1, fickle: 1 };
/** A fickle student passes against the arrow on a roll of this or less. */
export const FICKLE_TURNS_BACK = 2;

export const STUDENT_IDS = TENDENCIES.flatMap((tendency) => CLASS[tendency]);
const TENDENCY_OF = new Map(
  TENDENCIES.flatMap((tendency) => CLASS[tendency].map((id) => [id, tendency] as const)),
);

export function tendencyOf(student: string): Tendency {
  return must(TENDENCY_OF.get(student), 'The student');
}

/** How many spaces along the arrow a pass goes. Only a fickle student has a roll. */
export function stride(tendency: Tendency, roll: number | null): number {
  return roll !== null && roll <= FICKLE_TURNS_BACK ? -1 : STRIDES[tendency];
}

export function studentText(student: string): string {
  return `${capitalised(student)} (${tendencyOf(student)})`;
}
