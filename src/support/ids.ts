import { randomUUID } from 'node:crypto';

function timePart(at: number): string {
  const time = at.toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}`;
}

/** A UUID of version 7: ordered by time, which keeps indexes compact, with 74 random bits. */
export function newId(at = Date.now()): string {
  return `${timePart(at)}-7${randomUUID().slice(15)}`;
}

/** Above every id made before a time, and below every other. */
export function firstIdAt(at: number): string {
  return `${timePart(at)}-0000-0000-000000000000`;
}

export const ID_PATTERN = /^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$/;
