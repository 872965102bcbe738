// oxlint-disable no-restricted-globals -- These convert a given time; they read no clock.

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

export function parseTime(text: string): number {
  return Date.parse(text);
}
