import type { Bundle } from '@crystra/workflow/language/bundle'
import { standInAnswer } from './any-text.ts'
import { type Lesson, toLesson } from '../../evidence/lessons/lesson.ts'
import { Recording } from './recording.ts'
import { rehearseBundle } from './rehearse.ts'
import type { Replay, Trace } from '../../evidence/trace.ts'

/** Rehearses with the lesson's recorded results. A read that it did not make has no answer, so the run hands back. */
async function replayLesson(bundle: Bundle, lesson: Lesson): Promise<Replay> {
  const { request, at } = lesson
  const recording = new Recording(lesson)
  const { status, detail } = await rehearseBundle(bundle, {
    request,
    at,
    callTool: async (tool, args) => recording.answer(tool, args),
    judge: standInAnswer,
    onWrite: (tool, args) => recording.noteWrite(tool, args),
  })
  const { stray, leftOut } = recording
  if (stray) return { verdict: 'wrong', detail: `It would write what the turn did not: ${stray}` }
  if (status !== 'succeeded') return { verdict: 'handed-back', detail }
  return leftOut ? { verdict: 'wrong', detail: `It would leave out ${leftOut}` } : { verdict: 'reproduced' }
}

/** What a workflow would do with a recorded turn. It has no effects. */
export async function replayTrace(bundle: Bundle, trace: Trace): Promise<Replay> {
  const whole = await replayLesson(bundle, toLesson(trace))
  if (whole.verdict !== 'wrong') return whole
  const split = await replayLesson(bundle, toLesson(trace, true))
  return split.verdict === 'reproduced' ? split : whole
}
