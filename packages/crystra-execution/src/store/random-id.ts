/** It has no letters that look like digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

/** An id that has to be unique, but is no secret. V8 seeds `Math.random` from the system, and node:crypto is slow to load. */
export function randomId(length: number): string {
  return Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join('')
}
