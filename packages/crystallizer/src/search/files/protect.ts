// Adds to each write the checks that keep it from destroying what the lessons did not.
import { posix } from 'node:path'
import { namesUnder, readsFor } from '../references.ts'
import type { Sketch } from '../compile.ts'
import { defined, textOf } from '../../evidence/leaves.ts'
import { isLoop, type Look, type Loop, type Read, Unexplained, type Write } from '../program.ts'
import { requestsSay } from '../terms/scope.ts'
import {
  constantTerm,
  type Guard,
  guarded,
  isFromStep,
  isInput,
  literal,
  matchesAll,
  sampleOf,
  type Term,
  usesInput,
} from '../terms/term.ts'
import { embed } from '../steps.ts'
import { type Invocation, invocationsOf } from './commands.ts'
import { gitLooks } from './git.ts'
import { HOLE, Holes } from './holes.ts'
import { absence, byFile, type Bytes, expandedAbsence, sameBytes } from './looks.ts'
import { holdsName, newNames, noOtherUses, notThere, type Removal, SAYS_ADD } from './names.ts'
import { patternsOf } from './patterns.ts'
import { patternForTexts } from '../text-shape.ts'
import { type Change, changesOf, readingsOf, type FileRead, fileReadOf, textsOf, uses } from './earlier-reads.ts'
import { type Target, targetsOf } from './targets.ts'
import { lineGuards, valueGuards } from '../terms/text-guards.ts'

/** The expansions that give the same in a command of their own, and change nothing. */
const REPEATABLE = /\$\(date\b[^()`;&|]*\)|`date\b[^()`;&|]*`|\$\{?(?:HOME|PWD|USER)\b/g

class Protection {
  readonly guards: Guard[] = []
  readonly looks: Look[] = []
  readonly removals: Removal[] = []
  private readonly holes: Holes
  private readonly write: Write
  private readonly reads: Read[]
  private readonly sketch: Sketch
  /** The write's terms, and the inputs that they hold. */
  private readonly values: Term[]
  private readonly isAskedToAdd: boolean

  constructor(write: Write, reads: Read[], sketch: Sketch) {
    this.write = write
    this.reads = reads
    this.sketch = sketch
    this.holes = new Holes(write)
    const { tool, args, terms, calls } = write
    const isHeld = (term: Term): boolean =>
      isInput(term) &&
      term.values.length === calls.length &&
      terms.some((own) => usesInput(own, term.references[0]?.fields[0]))
    const held = [...terms, ...sketch.scope.scalars.filter(isHeld)]
    this.values = [...new Map(held.map((term) => [term.cel, term])).values()]
    this.isAskedToAdd = requestsSay(sketch.scope, SAYS_ADD)
    if (tool === 'bash') this.forCommand()
    else if (tool === 'write' && 'file_path' in args) this.forWriteTool()
    else if (tool === 'edit' && 'file_path' in args) this.forEditTool()
    if (tool !== 'edit' && (this.isAskedToAdd || write.isNewFile)) this.addToList()
  }

  private masked(key: string): string {
    return this.holes.mask(String(this.write.args[key]))
  }

  private changesTo(path: string): Change[] {
    return changesOf(this.write.calls, this.sketch.lessons, (row) => this.holes.fill(path, row))
  }

  private forWriteTool(): void {
    const { calls, args, isNewFile } = this.write
    const path = this.masked('file_path')
    if (isNewFile) return void this.looks.push(absence(String(args.file_path)))
    const changes = changesOf(calls, this.sketch.lessons, (row) => String(calls[row]?.args.file_path))
    const written = defined(calls).map((call) => String(call.args.content))
    const fileRead = this.keepText(changes, written)
    if (!fileRead) return
    if (this.isAskedToAdd) this.addToFile(path, this.values)
    this.keepBytes(path, fileRead, {
      hasReturns: written.every((text) => text.includes('\r')),
      endsLine: written.every((text) => text.endsWith('\n')),
    })
  }

  private forEditTool(): void {
    const { calls, args } = this.write
    const [path, old] = [this.masked('file_path'), this.masked('old_string')]
    const isIn = (key: string, { values }: Term): boolean =>
      calls.every((call, row) => !call || holdsName(String(call.args[key]), values[row]))
    const movedTo = (to: string, from: string): Term[] =>
      this.values.filter((term) => isIn(to, term) && !isIn(from, term))
    const isGlobal = args.replace_all === true
    const grows = defined(calls).every(
      ({ args: { old_string, new_string } }) =>
        String(new_string).includes(String(old_string).trim()) ||
        String(new_string).split('\n').length > String(old_string).split('\n').length,
    )
    if (grows || isGlobal || this.isAskedToAdd) this.addToFile(path, movedTo('new_string', 'old_string'))
    for (const name of movedTo('old_string', 'new_string')) this.takeFromFile(path, name, isGlobal)
    this.keepEnds(old, this.masked('new_string'))
    const changes = this.changesTo(path)
    const fileRead = isGlobal && HOLE.test(old) && fileReadOf(changes, this.reads)
    const valueAt = (row: number): string => String(calls[row]?.args.old_string)
    if (fileRead) this.keepOthers(changes, fileRead, this.holes.celOf(old), valueAt, { isGlobal, isRegex: false })
  }

  /** The start and the end that an edit kept in every turn may be spelled out in the new text, and read in the old. */
  private keepEnds(old: string, put: string): void {
    const { holes, write } = this
    for (const side of ['startsWith', 'endsWith'] as const) {
      const ends = [...put].map((_, at, all) =>
        (side === 'startsWith' ? all.slice(0, at) : all.slice(all.length - at)).join(''),
      )
      const kept = ends.findLast((end) =>
        write.calls.every((call, row) => !call || String(call.args.old_string)[side](holes.fill(end, row))),
      )
      if (kept?.trim() && !old[side](kept) && HOLE.test(old))
        this.guards.push({
          holds: `(${holes.celOf(old)}).${side}(${holes.celOf(kept)})`,
          otherwise: 'The text to change holds something that the edit would lose.',
        })
    }
  }

  /** A name that the write puts in a file must not be there yet. */
  private addToFile(path: string, terms: Term[]): void {
    const changes = this.changesTo(path)
    const texts = this.write.calls.map((_, at) => textsOf(changes.filter(({ row }) => row === at))[0])
    const file = this.holes.unmask(path)
    const inPath = this.holes.termsIn(path)
    const isInPath = (term: Term): boolean =>
      inPath.some((part) => part.cel === term.cel || (isInput(term) && usesInput(part, term.references[0]?.fields[0])))
    const names = newNames(
      terms.filter((term) => !isInPath(term)),
      texts,
    )
    if (names.length === 0 || this.holes.hasList(path)) return
    const fileRead = fileReadOf(changes, this.reads)
    if (fileRead) this.guards.push(notThere(names, fileRead.cel, file))
    else this.looks.push(byFile(file, 'file', (found) => notThere(names, `${found}.text`, file)))
  }

  /** Nor may it be in a listing that the write builds on, or that every turn got from a tool before it called another. */
  private addToList(): void {
    const { tool, terms, calls } = this.write
    const needed = readsFor(
      namesUnder(
        'steps',
        terms.flatMap(({ references }) => references),
      ),
      this.reads,
    )
    const isOwnTool = (name: string): boolean => /^(?:bash|read|glob|grep|write|edit)$/.test(name)
    for (const { id, result, phase, ...read } of this.reads) {
      const isUsual =
        !isOwnTool(tool) &&
        !isOwnTool(read.tool) &&
        phase === 0 &&
        result.values.every((value) => /\[|\\n/.test(JSON.stringify(value ?? '')))
      const isList = read.tool !== 'read' && result.values.length === calls.length
      if (!isList || !(isUsual || needed.some((other) => other.id === id))) continue
      const names = newNames(
        this.values,
        result.values.map((value) => (value === undefined ? value : textOf(value))),
      )
      const isText = typeof sampleOf(result) === 'string'
      const text = read.tool === 'bash' ? `${result.cel}.stdout` : isText ? result.cel : `toJson(${result.cel})`
      if (names.length > 0) this.guards.push(notThere(names, text, `the result of ${id}`))
    }
  }

  private takeFromFile(path: string, name: Term, isGlobal: boolean): void {
    const whole = { cel: this.holes.celOf(path), values: name.values.map((_, row) => this.holes.fill(path, row)) }
    if (matchesAll(name, /^(?!\d+$)\w[\w.-]+\w$/) && !this.holes.hasList(path))
      this.removals.push({ name, ...(isGlobal && { whole }) })
  }

  private forCommand(): void {
    const workdir = 'workdir' in this.write.args ? this.masked('workdir') : undefined
    const invocations = invocationsOf(this.masked('command'), workdir)
    for (const [at, invocation] of invocations.entries()) {
      const { program, words, operands, extended } = invocation
      const editsInPlace = /^(?:g?sed|perl|yq|jq|g?awk)$/.test(program) && this.isAskedToAdd
      const appends = program === 'tee' && words.some((word) => /^-\w*a|^--append$/.test(word))
      for (const { path, isPlain } of [...extended, ...(editsInPlace || appends ? operands.slice(-1) : [])])
        if (isPlain && /^[^\s$]+$/.test(path)) this.addToFile(path, this.values)
      this.looks.push(...gitLooks(invocation, this.sketch.lessons, this.sketch.judged.length > 0))
      this.forPatterns(invocation)
      for (const target of targetsOf(invocation)) {
        // The command has taken what it needs from the file, as in `sort a > b && mv b a`.
        const isUsed = !target.named && invocations.slice(0, at).some((earlier) => uses(earlier, target.file.path))
        if (!isUsed) this.forTarget(target, invocation)
      }
    }
  }

  private forTarget({ file, named }: Target, { program, words, outputs }: Invocation): void {
    const { holes } = this
    const name = named && posix.basename(named.path)
    const path = name ? posix.join(file.path, name) : file.path
    const isPlain = file.isPlain && (named?.isPlain ?? true) && !holes.hasList(path)
    if (!isPlain) {
      const source = `${file.source} ${named?.source ?? ''}`
      if (!/[$`]/.test(source.replace(REPEATABLE, '')))
        this.looks.push(expandedAbsence(holes.unmask(file.source), named && holes.unmask(named.source)))
      else if (HOLE.test(this.masked('command')) || /\bdate\b/.test(this.masked('command')))
        throw new Unexplained(
          `The file that ${program || 'the command'} writes is known only once the shell runs, so a workflow could overwrite one of yours. Have the agent do the chore with the path written out.`,
        )
      return
    }
    const changes = changesOf(this.write.calls, this.sketch.lessons, (row) =>
      name ? posix.join(holes.fill(file.path, row), posix.basename(holes.fill(name, row))) : holes.fill(path, row),
    )
    const isRead = changes.filter((change) => readingsOf(change).length > 0).length * 2 > changes.length
    const fileRead = isRead ? this.keepText(changes, []) : undefined
    if (fileRead && (outputs.includes(file) || program === 'tee')) {
      const endsLine = program === 'printf' || words.includes('-n') ? undefined : true
      this.keepBytes(path, fileRead, { hasReturns: false, endsLine })
    }
    if (fileRead || !HOLE.test(path)) return
    // A value may hold folders, which a copy leaves behind.
    const mayNest =
      name && (holes.termsIn(name).some(isFromStep) || changes.some(({ row }) => holes.fill(name, row).includes('/')))
    const inside = mayNest ? `\${{ last((${holes.celOf(name)}).split("/")) }}` : name && holes.unmask(name)
    this.looks.push(absence(inside ? `${holes.unmask(file.path).replace(/\/$/, '')}/${inside}` : holes.unmask(path)))
  }

  private forPatterns(invocation: Invocation): void {
    const patterns = patternsOf(invocation)
    for (const { path } of patterns.length > 0 ? [...invocation.operands, ...invocation.inputs] : []) {
      for (const { regex, isGlobal } of /^-|[\s\\]|^s\W|\/[a-z]?$/.test(path) ? [] : patterns)
        for (const name of this.values)
          if (regex.includes(this.holes.mask(embed(name.cel)))) this.takeFromFile(path, name, isGlobal)
      const changes = this.changesTo(path)
      const fileRead = fileReadOf(changes, this.reads)
      if (!fileRead) continue
      for (const pattern of patterns) {
        const holes = this.holes.holesIn(pattern.regex)
        const texts = defined(fileRead.texts)
        if (holes.length === 0 && texts.length > 0) this.guards.push(...lineGuards(pattern, fileRead.cel, texts))
        for (const hole of holes) {
          const kind = { isGlobal: pattern.isGlobal, isRegex: true }
          this.keepOthers(changes, fileRead, this.holes.celOf(hole), (row) => this.holes.fill(hole, row), kind)
        }
      }
    }
  }

  private keepOthers(
    changes: Change[],
    { cel, texts }: FileRead,
    value: string,
    valueAt: (row: number) => string,
    kind: Parameters<typeof valueGuards>[3],
  ): void {
    const seen = changes.flatMap(({ row }, at) => {
      const text = texts[at]
      return text === undefined ? [] : { text, value: valueAt(row) }
    })
    if (seen.length > 0) this.guards.push(...valueGuards(value, cel, seen, kind))
  }

  /** A file that the lessons read and then replaced is carried over, or else must hold no more than it did then. */
  private keepText(changes: Change[], written: string[]): FileRead | undefined {
    if (changes.every((change) => readingsOf(change).length === 0)) return undefined
    const fileRead = fileReadOf(changes, this.reads)
    const texts = defined(fileRead?.texts ?? [])
    if (!fileRead || texts.length === 0)
      throw new Unexplained(
        `The agent replaced ${changes[0]?.path} without reading all of it each time, so a workflow could lose what it holds. Have the agent read the whole file first, or edit it in place.`,
      )
    const { read, cel } = fileRead
    if ('limit' in read.args || 'offset' in read.args)
      this.guards.push({
        holds: `size(steps.${read.id}.lines) == steps.${read.id}.totalLines`,
        otherwise: 'Only a part of the file to replace was read.',
      })
    const isCarried = this.write.terms.some(
      (term) =>
        (term.cel === cel || term.cel.startsWith(`replace(${cel},`)) &&
        String(this.write.args.content ?? this.write.args.command).includes(`\${{ ${term.cel} }}`),
    )
    if (!isCarried)
      this.guards.push({
        holds: `${cel}.matches(${literal(patternForTexts(texts, written))})`,
        otherwise: 'The file to replace holds something that it did not in the recorded turns.',
      })
    return fileRead
  }

  private keepBytes(path: string, { read }: FileRead, bytes: Omit<Bytes, 'isTrimmed'>): void {
    this.looks.push(sameBytes(this.holes.unmask(path), { ...bytes, isTrimmed: read.tool === 'bash' }))
  }
}

export function protect(sketch: Sketch): (Write | Loop)[] {
  const { units, reads, lessons } = sketch
  const removals: (Removal & { write: Write })[] = []
  const protectOne = (write: Write, inner?: Read[]): Write => {
    const { guards, looks, removals: own } = new Protection(write, [...(inner ?? []), ...reads], sketch)
    const terms = guards.length > 0 ? [...write.terms, guarded(constantTerm('true', [], 0), ...guards)] : write.terms
    const checked = guards.length + looks.length + own.length > 0 ? { ...write, terms, looks } : write
    if (!inner) removals.push(...own.map((removal) => ({ ...removal, write: checked })))
    return checked
  }
  const checked = units.map((unit) =>
    isLoop(unit) ? { ...unit, writes: unit.writes.map((write) => protectOne(write, unit.reads)) } : protectOne(unit),
  )
  const searches = lessons.map(({ calls }) =>
    calls.slice(
      0,
      calls.findIndex(({ isWrite }) => isWrite),
    ),
  )
  for (const same of units.some(isLoop) ? [] : Map.groupBy(removals, ({ name }) => name.cel).values())
    same[0]?.write.looks?.push(...noOtherUses(same[0].name, same, searches))
  return checked
}
