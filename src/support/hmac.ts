import { createHmac } from 'node:crypto';

/** HMAC-SHA-256 under one key, in hexadecimal. */
export function hmacWith(key: string): (text: string) => string {
  return (text) => createHmac('sha256', key).update(text).digest('hex');
}
