import { readFileSync } from 'node:fs'
import { messageOf } from '@crystra/host-kit/errors'
import { receivedTaskPath } from '@crystra/host-kit/received-tasks'
import { blankState } from '../format/blank.ts'
import type { CSPState } from '../format/schema.ts'
import { requireValid } from '../format/validate.ts'
import { type Entry, objectAt, textAt, wordsOf } from './calls.ts'
import { excerpt } from './excerpt.ts'

const BRIEFING_CHARACTERS = 8000

/** Where the state is gone, as when the log came from another machine, the briefing still says what the task was. */
function fromBriefing(briefing: string, cause: string): CSPState {
  return {
    ...blankState('received', { id: 'unknown', framework: 'dsh' }),
    goal_stack: [{ id: 'briefing', intent: excerpt(briefing, BRIEFING_CHARACTERS), status: 'active' }],
    uncertainty: {
      overall: 0,
      bottlenecks: [
        `The state that this session was handed could not be read (${cause}), so only its briefing is here.`,
      ],
    },
  }
}

/** The state of the task that was last handed to the session, if one was. */
export function receivedState(entries: Entry[], home: string): CSPState | undefined {
  const message = entries.findLast(
    ({ type, data }) => type === 'user/message' && objectAt(data.source).plugin === 'csp-runtime',
  )?.data
  if (!message) return undefined
  try {
    // Version 0.1.0 put the state in the log, where it stays until the session is repaired.
    const logged = objectAt(message.source).state
    return requireValid(logged ?? JSON.parse(readFileSync(receivedTaskPath(home, textAt(message.id)), 'utf8')))
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    return fromBriefing(wordsOf(message.content), isMissing ? 'it is not in this DSH home' : excerpt(messageOf(error)))
  }
}
