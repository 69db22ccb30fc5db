import { TIME_READERS } from '@crystra/workflow/language/match/time/formats'
import { isFree, runsOf, type InputKind, type Span } from './spans.ts'
import { tokenise } from '../../evidence/words.ts'
import { nowOf } from '../../evidence/trace.ts'

const QUOTED =
  /"([^"]+)"|“([^”]+)”|「([^」]+)」|`([^`]+)`|‘([^’]+)’|(?<![\p{sc=Latin}\d])'((?:[^']|(?<=\p{L})'(?=\p{sc=Latin}))+)'(?![\p{sc=Latin}\d])/gu
/** "In 3 weeks" is left as a count, since the chore may count back as well as forward. */
const MAY_BE_DATE = /^(?!.*\d ?(?:day|week|month|天|周|个月)).*(?:\d|day|tomorrow|[天日号號周週期])/i
const LEADS_IN = /^(?:on|at|by|for|from|the|since|until)\b/i
const MAY_BE_TIME = /\d:\d|\d ?[ap]m$|noon|点/i
const MAY_BE_DURATION = /(?:min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|\dh|\dm|分钟|小时|天|周)$/i
const CLOCK = /(?<![\d:.])\d{1,2}:\d\d(?![\d:])|(?<=\bat )\d{1,2}(?![\d:]|\.\d)\b/g
const NUMBER = /^(?:0|[1-9]\d{0,11})(?:\.\d+)?$/

export function quotedSpans(request: string): Span[] {
  return [...request.matchAll(QUOTED)].map(({ 0: whole, index }) => {
    return { start: index, end: index + whole.length, kind: 'text', value: whole.slice(1, -1), quoted: true }
  })
}

/** The dates, times, durations and numbers outside `taken`, read as the matcher would read them. */
export async function typedSpans(request: string, at: string, taken: Span[]): Promise<Span[]> {
  const spans = [...taken]
  const tokens = tokenise(request)
  const readers: [InputKind, RegExp][] = [
    ['date', MAY_BE_DATE],
    ['time', MAY_BE_TIME],
    ['duration', MAY_BE_DURATION],
  ]
  for (const run of runsOf(tokens, /\p{sc=Han}/u.test(request) ? 7 : 4)) {
    const text = request.slice(run.start, run.end)
    const looksBack =
      /(?:\bsince |自[从從])$/i.test(request.slice(0, run.start)) || /^(?:以[来來]|至今)/.test(request.slice(run.end))
    for (const [kind, hint] of isFree(run, spans) && !LEADS_IN.test(text) ? readers : []) {
      const value = hint.test(text) ? await TIME_READERS.get(kind)?.(text, nowOf(at), looksBack) : undefined
      if (value !== undefined && isFree(run, spans)) spans.push({ ...run, kind, value })
    }
  }
  for (const { 0: value, index } of request.matchAll(CLOCK)) {
    const range = { start: index, end: index + value.length }
    if (isFree(range, spans)) spans.push({ ...range, kind: 'clock', value })
  }
  for (const { start, end, text } of tokens) {
    if (NUMBER.test(text) && String(Number(text)) === text && isFree({ start, end }, spans))
      spans.push({ start, end, kind: 'number', value: Number(text) })
  }
  return spans.slice(taken.length)
}
