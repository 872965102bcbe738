import { listed } from '../../engine/index.js';

export const INGREDIENTS = ['red', 'yellow', 'green', 'blue'] as const;
export type Ingredient = (typeof INGREDIENTS)[number];
export type Marbles = Record<Ingredient, number>;

export const MARBLES_PER_COLOUR = 20;
export const BLACK_MARBLES = 8;

export function marbles(red = 0, yellow = 0, green = 0, blue = 0): Marbles {
  return { red, yellow, green, blue };
}

export function total({ red, yellow, green, blue }: Marbles): number {
  return red + yellow + green + blue;
}

export function contains(heap: Marbles, part: Marbles): boolean {
  return (
    heap.red >= part.red &&
    heap.yellow >= part.yellow &&
    heap.green >= part.green &&
    heap.blue >= part.blue
  );
}

export function add(heap: Marbles, part: Marbles, copies = 1): void {
  heap.red += part.red * copies;
  heap.yellow += part.yellow * copies;
  heap.green += part.green * copies;
  heap.blue += part.blue * copies;
}

/** Moves some marbles, or else all of them, from one heap to another. */
export function pour(from: Marbles, to: Marbles, part: Marbles = from): void {
  add(to, part);
  add(from, part, -1);
}

export function coloursIn(heap: Marbles): Ingredient[] {
  return INGREDIENTS.filter((colour) => heap[colour] > 0);
}

export function marblesText(heap: Marbles): string {
  return listed(coloursIn(heap).map((colour) => `${heap[colour]} ${colour}`));
}
