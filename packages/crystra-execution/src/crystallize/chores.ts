import { distinct, textOf } from './leaves.ts'
import { learn } from './learn.ts'
import { toLesson, writesOf } from './lessons/lesson.ts'
import { isWord, tokenise } from './request/spans.ts'
import type { Chore, Trace } from './trace.ts'

const ALIKE = 0.5
/** A word's index keeps only its latest groups, so the work for one turn does not grow with the history. */
const MOST_COMPARED = 50
const LONGEST_REQUEST = 2000

interface Group<Turn> {
  turns: Turn[]
  words: Set<string>
  /** The request's words that its calls do not repeat, which are likely its wording rather than its values. */
  wording: Set<string>
  writes: string
}

function groupOf<Turn extends Trace>(turn: Turn): Group<Turn> {
  const lesson = toLesson(turn)
  const said = textOf(lesson.calls.map(({ args }) => args)).toLowerCase()
  const words = tokenise(lesson.request)
    .filter(isWord)
    .map(({ text }) => text)
    .filter((word) => !/\d/.test(word))
  const wording = words.filter((word, index) => index === 0 || !said.includes(word))
  return {
    turns: [turn],
    words: new Set(words),
    wording: new Set(wording),
    writes: distinct(writesOf(lesson).map(({ shape }) => shape))
      .toSorted()
      .join(),
  }
}

function likeness(a: Group<unknown>, b: Group<unknown>): number {
  const share = (own: Set<string>, other: Set<string>): number => own.intersection(other).size / own.size
  const alike = Math.min(share(a.wording, b.words), share(b.wording, a.words))
  // A turn that wrote nothing repeats few of its values, so its wording cannot be told from them.
  const [quiet, writer] = a.writes === '' ? [a, b] : [b, a]
  const isSameSentence = share(writer.wording, quiet.words) === 1 && Math.abs(a.words.size - b.words.size) <= 1
  if (quiet.writes === '' && writer.writes !== '' && isSameSentence) return Math.max(alike, ALIKE)
  const sharesWrites =
    a.writes === '' || b.writes === '' || a.writes.split(/(?<=\)),/).some((shape) => b.writes.includes(shape))
  // Turns that write in other ways are one chore only when they are worded the same.
  return a.writes === b.writes || (sharesWrites && alike >= 0.75) || alike === 1 ? alike : 0
}

function groupByRequest<Turn extends Trace>(turns: Turn[]): Group<Turn>[] {
  const groups: Group<Turn>[] = []
  const byWord = new Map<string, Group<Turn>[]>()
  const singles = turns
    .filter(({ request, calls }) => calls.length > 0 && request.length <= LONGEST_REQUEST)
    .map(groupOf)
  // Turns that wrote show the wording best, so they found the groups.
  for (const own of singles.toSorted((a, b) => Number(a.writes === '') - Number(b.writes === ''))) {
    const near = distinct([...own.wording].flatMap((word) => byWord.get(word) ?? []))
    const [best] = near
      .map((group) => ({ group, score: likeness(own, group) }))
      .filter(({ score }) => score >= ALIKE)
      .toSorted((a, b) => b.score - a.score)
    if (best) {
      best.group.turns.push(...own.turns)
      continue
    }
    groups.push(own)
    for (const word of own.words) byWord.set(word, [...(byWord.get(word) ?? []), own].slice(-MOST_COMPARED))
  }
  return groups
}

/** Finds the chores that were asked for more than once, oldest turn first, and compiles each. */
export async function learnChores<Turn extends Trace>(
  turns: Turn[],
  { isTaken }: { isTaken?(name: string): boolean } = {},
): Promise<Chore<Turn>[]> {
  const order = new Map(turns.map((turn, index) => [turn, index]))
  const names = new Set<string>()
  const chores: Chore<Turn>[] = []
  const attempt = async (own: Turn[]): Promise<Chore<Turn>> => {
    const sorted = own.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
    return {
      turns: sorted,
      outcome: await learn(sorted, { isTaken: (name) => names.has(name) || isTaken?.(name) === true }),
    }
  }
  const keep = (chore: Chore<Turn>): void => {
    if (chore.outcome.workflow !== null) names.add(chore.outcome.name)
    chores.push(chore)
  }
  for (const [writes, groups] of Map.groupBy(groupByRequest(turns), (group) => group.writes)) {
    if (writes === '') continue
    // Wordings with the same kinds of write may be one chore. They are if one workflow reproduces each of them.
    const merged =
      groups.length > 1 && groups.length <= 6 ? await attempt(groups.flatMap((group) => group.turns)) : undefined
    const replays = merged?.outcome.workflow ? merged.outcome.replays : []
    const isOne = groups.every((group) =>
      group.turns.some((turn) => replays[merged?.turns.indexOf(turn) ?? -1]?.verdict === 'reproduced'),
    )
    if (merged && isOne) keep(merged)
    else for (const group of groups) if (group.turns.length > 1) keep(await attempt(group.turns))
  }
  return chores
}
