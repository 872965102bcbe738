interface Skill {
  mu: number;
  sigma: number;
}

/** Three standard deviations to each side, so that the low end is the rating that ranks players. */
export function boundsOf({ mu, sigma }: Skill) {
  return { low: mu - 3 * sigma, value: mu, high: mu + 3 * sigma };
}

export function scaleOf(skills: Skill[]): [number, number] {
  const bounds = skills.map(boundsOf);
  return [Math.min(...bounds.map(({ low }) => low)), Math.max(...bounds.map(({ high }) => high))];
}

export function skillText({ mu, sigma }: Skill): string {
  return `${mu.toFixed(1)} ± ${(3 * sigma).toFixed(1)}`;
}

export const PROVISIONAL_MEANING =
  'A rating is provisional until it rests on three established opponents: players with five ' +
  'rated matches of the game, the first at least a week old.';
