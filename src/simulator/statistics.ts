import { sum } from '../common/lists.js';

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A mean. One sample gives no interval. */
export interface MeanEstimate {
  value: number;
  low: number | null;
  high: number | null;
}

const Z = 1.959963984540054;

/** The share of trials that succeeded, with Wilson's interval. Successes may be fractional. */
export function wilsonInterval(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = successes / trials;
  const weight = (Z * Z) / trials;
  const centre = (value + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * value * (1 - value) + (weight * weight) / 4) / (1 + weight);
  return { value, low: value === 0 ? 0 : centre - reach, high: value === 1 ? 1 : centre + reach };
}

const SMALL_SAMPLE_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306];

/** The 97.5th percentile of Student's t: from a table, then by the Cornish-Fisher expansion. */
export function tCritical(degrees: number): number {
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  const expansion = Z + first / degrees + second / degrees ** 2 + third / degrees ** 3;
  return SMALL_SAMPLE_T[degrees - 1] ?? expansion;
}

/** The mean of independent samples, with Student's t interval. No samples count as 0. */
export function tInterval(samples: readonly number[]): MeanEstimate {
  const count = samples.length;
  const value = count === 0 ? 0 : sum(samples) / count;
  if (count < 2) return { value, low: null, high: null };
  const variance = sum(samples.map((sample) => (sample - value) ** 2)) / (count - 1);
  const reach = tCritical(count - 1) * Math.sqrt(variance / count);
  return { value, low: value - reach, high: value + reach };
}
