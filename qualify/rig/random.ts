import { hash } from 'node:crypto'

/** A stream of whole numbers from 0 up to a bound, the same for the same seed. */
export function seededRandom(seed: number): (bound: number) => number {
  let drawn = 0
  return (bound) => hash('sha256', `${seed} ${drawn++}`, 'buffer').readUInt32BE() % bound
}
