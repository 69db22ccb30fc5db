// What a workflow says at its end. For a chore that only reads, that is all its effect.
import type { Json } from '@crystra/host-kit/json'
import { mentions } from '@crystra/workflow/language/expression/words'
import { readsFor, stepsNeededBy } from './references.ts'
import type { Sketch } from './compile.ts'
import { invocationsOf } from './files/commands.ts'
import { Holes } from './files/holes.ts'
import { patternForTexts } from './text-shape.ts'
import { defined, distinct, isScalar, textOf } from '../evidence/leaves.ts'
import { textIn } from '../evidence/lessons/edits.ts'
import { isLoop, type Loop, Unexplained, type Write } from './program.ts'
import { isWord, tokenise } from '../evidence/words.ts'
import { explain, type Explanation } from './terms/explain.ts'
import { guarded, isFromStep, literal } from './terms/term.ts'
import { embed } from './steps.ts'
import { compileTemplate, wholeExpression } from '@crystra/workflow/language/expression/template'

const ASKS_WHETHER = /^(?:is|are|was|were|do|does|did|has|have|should|will)\b|\b(?:whether|if)\b|[吗嗎]|是否|有没有/i
/** Words that state no fact of their own. */
const JOINING =
  /^(?:an?|the|there|is|are|was|has|have|uses|runs|in|on|at|of|to|for|and|it|s|currently|total|[有是为在的个条共当前中里])$/

/** The turns' answer, if it is values that were read, in words that the request or the calls had. */
export function learnAnswer({ lessons, scope, reads }: Sketch): Explanation {
  const answers = lessons.map(({ answer }) => answer?.replace(/\*\*|`/g, '').trim())
  const { written, terms = [] } = explain(answers, scope, { isCommand: false, ignoresCase: false }) ?? {}
  const used = readsFor(stepsNeededBy(terms), reads)
  const known = textOf([lessons[0]?.request ?? '', ...used.map(({ args }) => args)])
  const words = tokenise(compileTemplate(String(written)).literals.join(' ')).filter(isWord)
  const isPlain = words.every(({ text }) => JOINING.test(text) || mentions(known, text))
  const isRead = terms.some(isFromStep) && !terms.some(({ references }) => references.some(({ choices }) => choices))
  if (!written || !isRead || !isPlain || lessons.some(({ request }) => ASKS_WHETHER.test(request)))
    throw new Unexplained(
      'The agent changed nothing, and its answers hold its own words or judgment, which a workflow cannot check. Ask for the value alone, in one fixed sentence.',
    )
  // The agent would have remarked on anything else that a command printed.
  const guards = used
    .filter(({ tool }) => tool === 'bash')
    .map(({ result }) => ({ cel: result.cel, texts: defined(result.values.map(textIn)) }))
    .filter(({ texts }) => texts.every((text) => text.split('\n').length <= 3))
    .map(({ cel, texts }) => ({
      holds: `${cel}.stdout.matches(${literal(patternForTexts(texts, []))})`,
      otherwise: 'A command printed something else than in the recorded turns.',
    }))
  return { written, terms: terms.map((term) => guarded(term, ...guards)) }
}

const inWords = (items: string[]): string => new Intl.ListFormat('en-GB').format(distinct(items))

const DEEDS: Record<string, string> = {
  mv: 'Moved',
  cp: 'Copied',
  rm: 'Removed',
  tag: 'Tagged',
  touch: 'Created',
  mkdir: 'Created',
}

/** What a write did: a verb, and what it did that to. */
function deedsOf(write: Write): [verb: string, object: string][] {
  const { tool, args, isNewFile } = write
  const holes = new Holes(write)
  if (tool === 'edit' || tool === 'write') return [[isNewFile ? 'Created' : 'Changed', String(args.file_path)]]
  if (tool !== 'bash') {
    const shown = Object.entries(args).filter(([, value]) => typeof value === 'string' && /^\$\{\{[^\n]*$/.test(value))
    // A field of a result may be null, which is no text.
    const asText = (value: Json): string => {
      const whole = wholeExpression(String(value))
      return whole?.references.some(({ root }) => root === 'steps') ? embed(`toJson(${whole.source})`) : String(value)
    }
    const details = shown.slice(0, 3).map(([key, value]) => `${key} ${asText(value)}`)
    return [['Called', `${tool.split('__').at(-1)}${details.length > 0 ? ` with ${inWords(details)}` : ''}`]]
  }
  const command = holes.mask(String(args.command))
  const invocations = invocationsOf(command).filter(
    ({ program }, _, all) => all.length === 1 || !/^(?:mkdir|cd)$/.test(program),
  )
  const deeds = invocations.map(({ program, words, outputs, extended }): [string, string] | undefined => {
    const [verb, [file]] = [DEEDS[program], [...outputs, ...extended].filter(({ path }) => !path.startsWith('/dev/'))]
    const message = words.find((_, at) => /^-\w*m$/.test(words[at - 1] ?? ''))
    const names = words.filter((word) => !word.startsWith('-') && word !== message)
    if (file) return [outputs.includes(file) ? 'Wrote' : 'Added to', file.path]
    if (program === 'commit' && message) return ['Committed', `"${message}"`]
    return verb && names.length <= 2 ? [verb, names.join(/^(?:mv|cp)$/.test(program) ? ' to ' : ' ')] : undefined
  })
  const told: [string, string][] =
    deeds.length === 0 || deeds.includes(undefined) ? [['Ran', `\`${command.split('\n')[0]}\``]] : defined(deeds)
  return told.map(([verb, object]) => [verb, holes.unmask(object)])
}

/** States what the writes did. The agent's own words are not used, since they may hold facts that no step checks. */
export function reportOf(units: (Write | Loop)[]): string {
  const isAlways = (unit: Write | Loop): unit is Write =>
    !isLoop(unit) &&
    units.every((other) => !unit.condition || (!isLoop(other) && other.condition?.cel === unit.condition.cel))
  const sentences = [...Map.groupBy(units.filter(isAlways).flatMap(deedsOf), ([verb]) => verb)].map(
    ([verb, deeds]) => `${verb} ${inWords(deeds.map(([, object]) => object))}.`,
  )
  const others = units
    .filter((unit) => !isAlways(unit))
    .map((unit: Write | Loop) => {
      if (!isLoop(unit)) return embed(`${unit.condition?.cel} ? "Ran ${unit.id}." : "Left out ${unit.id}."`)
      const where = unit.writes.some(({ condition }) => condition) ? ', where it applied' : ''
      const isNamed = defined(unit.list.values).every(
        (items) => Array.isArray(items) && items.length > 0 && items.every(isScalar),
      )
      const items = isNamed ? embed(`${unit.list.cel}.join(", ")`) : `${embed(`size(${unit.list.cel})`)} items`
      return `Ran ${inWords(unit.writes.map(({ id }) => id))} on ${unit.drain ? 'every item' : items}${where}.`
    })
  // A program's own last words say best how it went.
  const last = units.filter(isAlways).findLast((write) => deedsOf(write).some(([verb]) => verb === 'Ran'))
  const speaks = last && defined(last.calls).some(({ result }) => textIn(result))
  return [...sentences, ...others].join(' ') + (speaks ? `\n${embed(`tail(steps.${last.id}.stdout, 5)`)}` : '')
}
