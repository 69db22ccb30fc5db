import { differences, type Expectation, type State } from './situations.ts'

export type Verdict = 'right' | 'handed back' | 'wrong'

/** What came of one request. */
export interface Attempt {
  before: State
  after: State
  reply: string
  isHandedBack: boolean
}

/** A hand-back may leave part of the work done, but nothing that the right result lacks. */
export function verdictOn(
  { before, after, reply, isHandedBack }: Attempt,
  { state, isAnswer }: Expectation,
): { verdict: Verdict; fault?: string } {
  const strays = differences(after, state).filter((key) => !isHandedBack || after[key] !== before[key])
  if (strays.length > 0) return { verdict: 'wrong', fault: `These differ: ${strays.join(', ')}` }
  if (isHandedBack) return { verdict: 'handed back' }
  return isAnswer(reply) ? { verdict: 'right' } : { verdict: 'wrong', fault: `It replied: ${reply.slice(0, 200)}` }
}
