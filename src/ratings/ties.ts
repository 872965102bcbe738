import type { Model, Rating } from 'openskill';
import { at } from '../common/lists.js';

/** openskill's defaults, which it does not hand to a model. */
const BETA = 25 / 6;
const KAPPA = 1e-4;

/** The teams that are still unplaced when some place is given out, and how likely it is to be they. */
interface Field {
  teams: number[];
  chance: number;
}

function total(figures: number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0);
}

function subsetsOf(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsetsOf(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** The fields for every place, when each way of breaking the ties is as likely as any other. */
function fieldsOf(ranks: readonly number[]): Field[] {
  const teams = [...ranks.keys()];
  return [...new Set(ranks)].flatMap((rank) => {
    const tied = teams.filter((team) => at(ranks, team) === rank);
    const below = teams.filter((team) => at(ranks, team) > rank);
    return tied.flatMap((_, placed) => {
      const subsets = subsetsOf(tied, tied.length - placed);
      return subsets.map((left) => ({ teams: [...left, ...below], chance: 1 / subsets.length }));
    });
  });
}

function varianceOf(team: Rating[]): number {
  return total(team.map(({ sigma }) => sigma ** 2));
}

/**
 * Weng and Lin's Plackett-Luce update, averaged over every way of breaking the ties. openskill's own
 * divides the gain of a shared place among those who share it, which can leave first behind third.
 */
export const averagedOverTies: Model = (teams, { rank = [] } = {}) => {
  const scale = Math.sqrt(total(teams.map((team) => varianceOf(team) + BETA ** 2)));
  const strengths = teams.map((team) => Math.exp(total(team.map(({ mu }) => mu)) / scale));
  const fields = fieldsOf(rank).map((field) => {
    return { ...field, strength: total(field.teams.map((team) => at(strengths, team))) };
  });
  return teams.map((team, index) => {
    let surprise = 1;
    let information = 0;
    for (const field of fields.filter((each) => each.teams.includes(index))) {
      const share = at(strengths, index) / field.strength;
      surprise -= field.chance * share;
      information += field.chance * share * (1 - share);
    }
    const narrowing = (information * Math.sqrt(varianceOf(team))) / scale ** 3;
    return team.map(({ mu, sigma }) => ({
      mu: mu + (sigma ** 2 / scale) * surprise,
      sigma: sigma * Math.sqrt(Math.max(1 - sigma ** 2 * narrowing, KAPPA)),
    }));
  });
};
