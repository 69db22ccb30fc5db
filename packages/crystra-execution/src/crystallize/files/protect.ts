// Adds to each write the checks that keep it from destroying what the lessons did not.
import { posix } from 'node:path'
import { defined } from '../leaves.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { isLoop, type Look, type Loop, type Read, Unexplained, type Write } from '../program.ts'
import { baseTerm, type Guard, guarded, literal } from '../search/term.ts'
import { type Invocation, invocationsOf } from './commands.ts'
import { HOLE, Holes } from './holes.ts'
import { absence, type Bytes, expandedAbsence, sameBytes } from './looks.ts'
import { lineGuards, patternsOf, valueGuards } from './patterns.ts'
import { shapeOf } from './shape.ts'
import { type Change, changesOf, readingsOf, type Sighting, sightingOf, uses, wasThere } from './sightings.ts'
import { type Target, targetsOf } from './targets.ts'

/** The expansions that give the same in a command of their own, and change nothing. */
const REPEATABLE = /\$\(date\b[^()`;&|]*\)|`date\b[^()`;&|]*`|\$\{?(?:HOME|PWD|USER)\b/g

class Protection {
  readonly guards: Guard[] = []
  readonly looks: Look[] = []
  private readonly holes: Holes
  private readonly write: Write
  private readonly reads: Read[]
  private readonly lessons: Lesson[]

  constructor(write: Write, reads: Read[], lessons: Lesson[]) {
    this.write = write
    this.reads = reads
    this.lessons = lessons
    this.holes = new Holes(write)
    const { tool, args } = write
    if (tool === 'bash') this.forCommand()
    else if (tool === 'write' && 'file_path' in args) this.forWriteTool()
    else if (tool === 'edit' && args.replace_all === true) this.forEditTool()
  }

  private masked(key: string): string {
    return this.holes.mask(String(this.write.args[key]))
  }

  private changesTo(path: string): Change[] {
    return changesOf(this.write.calls, this.lessons, (row) => this.holes.fill(path, row))
  }

  private forWriteTool(): void {
    const { calls, args, isNewFile } = this.write
    const path = this.masked('file_path')
    if (isNewFile) return void this.looks.push(absence(String(args.file_path)))
    const changes = changesOf(calls, this.lessons, (row) => String(calls[row]?.args.file_path))
    const written = defined(calls).map((call) => String(call.args.content))
    const sighting = this.keepText(changes, written)
    if (!sighting) return
    this.keepBytes(path, sighting, {
      hasReturns: written.every((text) => text.includes('\r')),
      endsLine: written.every((text) => text.endsWith('\n')),
    })
  }

  private forEditTool(): void {
    const old = this.masked('old_string')
    const changes = this.changesTo(this.masked('file_path'))
    const sighting = sightingOf(changes, this.reads)
    if (!sighting || !HOLE.test(old)) return
    const valueAt = (row: number): string => String(this.write.calls[row]?.args.old_string)
    this.keepOthers(changes, sighting, this.holes.celOf(old), valueAt, { isGlobal: true, isRegex: false })
  }

  private forCommand(): void {
    const workdir = 'workdir' in this.write.args ? this.masked('workdir') : undefined
    const invocations = invocationsOf(this.masked('command'), workdir)
    for (const [at, invocation] of invocations.entries()) {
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
        throw new Unexplained(`There is no telling beforehand which file ${program || 'the command'} would replace.`)
      return
    }
    const changes = changesOf(this.write.calls, this.lessons, (row) =>
      name ? posix.join(holes.fill(file.path, row), posix.basename(holes.fill(name, row))) : holes.fill(path, row),
    )
    const isRead = changes.filter((change) => readingsOf(change).length > 0).length * 2 > changes.length
    const sighting = isRead ? this.keepText(changes, []) : undefined
    if (sighting && (outputs.includes(file) || program === 'tee')) {
      const endsLine = program === 'printf' || words.includes('-n') ? undefined : true
      this.keepBytes(path, sighting, { hasReturns: false, endsLine })
    }
    if (sighting || !HOLE.test(path) || changes.every(wasThere)) return
    // A value may hold folders, which a copy leaves behind.
    const inside = name && HOLE.test(name) ? `\${{ last((${holes.celOf(name)}).split("/")) }}` : name
    this.looks.push(absence(inside ? `${holes.unmask(file.path).replace(/\/$/, '')}/${inside}` : holes.unmask(path)))
  }

  private forPatterns(invocation: Invocation): void {
    const patterns = patternsOf(invocation)
    for (const { path } of patterns.length > 0 ? [...invocation.operands, ...invocation.inputs] : []) {
      const changes = this.changesTo(path)
      const sighting = sightingOf(changes, this.reads)
      if (!sighting) continue
      for (const pattern of patterns) {
        const holes = this.holes.holesIn(pattern.regex)
        const texts = defined(sighting.texts)
        if (holes.length === 0 && texts.length > 0) this.guards.push(...lineGuards(pattern, sighting.cel, texts))
        for (const hole of holes) {
          const kind = { isGlobal: pattern.isGlobal, isRegex: true }
          this.keepOthers(changes, sighting, this.holes.celOf(hole), (row) => this.holes.fill(hole, row), kind)
        }
      }
    }
  }

  private keepOthers(
    changes: Change[],
    { cel, texts }: Sighting,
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
  private keepText(changes: Change[], written: string[]): Sighting | undefined {
    if (changes.every((change) => readingsOf(change).length === 0)) return undefined
    const sighting = sightingOf(changes, this.reads)
    const texts = defined(sighting?.texts ?? [])
    if (!sighting || texts.length === 0)
      throw new Unexplained(`The turns replace ${changes[0]?.path}, and too few of them show all that it held.`)
    const { read, cel } = sighting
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
        holds: `${cel}.matches(${literal(shapeOf(texts, written))})`,
        otherwise: 'The file to replace holds something that it did not in the recorded turns.',
      })
    return sighting
  }

  private keepBytes(path: string, { read }: Sighting, bytes: Omit<Bytes, 'isTrimmed'>): void {
    this.looks.push(sameBytes(this.holes.unmask(path), { ...bytes, isTrimmed: read.tool === 'bash' }))
  }
}

export function protect(units: (Write | Loop)[], reads: Read[], lessons: Lesson[]): (Write | Loop)[] {
  const protectOne = (write: Write, known: Read[]): Write => {
    const { guards, looks } = new Protection(write, known, lessons)
    const terms = guards.length > 0 ? [...write.terms, guarded(baseTerm('true', [], 0), ...guards)] : write.terms
    return guards.length + looks.length > 0 ? { ...write, terms, looks } : write
  }
  return units.map((unit) =>
    isLoop(unit)
      ? { ...unit, writes: unit.writes.map((write) => protectOne(write, [...unit.reads, ...reads])) }
      : protectOne(unit, reads),
  )
}
