import { type DshEvent, dshToCsp } from '../../packages/csp-runtime/src/index.ts'
import { heading, millisecondsOf, row, target } from './report.ts'

/** Nothing but commands and their results, one in ten failing: the most work for each event. */
function logOf(events: number): DshEvent[] {
  return Array.from({ length: events }, (_, seq) => {
    const callId = `call${seq >> 1}`
    if (seq % 2 === 0)
      return {
        type: 'tool/call',
        seq,
        time: seq,
        data: { callId, name: 'bash', arguments: JSON.stringify({ command: `npm test -- case${seq}` }) },
      }
    const text = 'a line of output\n'.repeat(60) + (seq % 20 === 1 ? '[exit code: 1]' : '')
    return {
      type: 'tool/result',
      seq,
      time: seq,
      data: { message: { source: { callId }, content: [{ content: [{ type: 'text', text }] }] } },
    }
  })
}

heading('Converting a session log to CSP')
const times: number[] = []
for (const log of [10_000, 100_000].map(logOf)) times.push(await millisecondsOf(() => dshToCsp(log)))
const [small = NaN, large = NaN] = times
row('10,000 and 100,000 events, ms', small, large)
target('seconds for 100,000', large / 1000, 'at most', 1)
target('ten times the events, in times as long', large / small, 'at most', 12)
