import { printable, widthOf } from '@crystra/host-kit/text'
import type { Bundle } from '@crystra/workflow/language/bundle'
import { outputQuotedIn } from '@crystra/workflow/language/shell/failure'
import type { Progress } from '../../runs/driver/job.ts'
import { isWholeLines, withoutColours } from '../../runs/output/readable.ts'
import { StepTracker } from '../../runs/reports/report.ts'
import { isWorthALine, stepLine } from './format.ts'

/** The part of `process.stdout` or `process.stderr` that is used. */
export interface Screen {
  write(text: string): unknown
  isTTY?: boolean
  columns?: number
  hasColors?(): boolean
}

interface PrinterOptions {
  /** Takes every message, so that the screen gets nothing but output, with no labels. */
  tellApart?(text: string): void
}

type Output = Extract<Progress, { type: 'output' }>

const ERASE_LINE = '\r\x1b[K'
const RESET_COLOURS = '\x1b[0m'
/** Where a line cannot be drawn again, a progress bar gets a new one this often. */
const NEW_LINE_MS = 2000
const MOST_QUOTATIONS = 50

/** Prints a run as it goes: a line for each change of a step, and each line of output after its step's id. */
export class ProgressPrinter {
  /** Commands' output is left out. */
  isQuiet = false
  private readonly screen: Screen
  private readonly options: PrinterOptions
  private readonly tracker: StepTracker
  private readonly stepsThatPrinted = new Set<string>()
  /** The output that the latest errors quote, and that is already on the screen. */
  private quotations: string[] = []
  /** The last line on the screen, if it has no end yet. */
  private open: (Output & { at: number }) | undefined
  private run = ''

  constructor(screen: Screen, bundleOf: (run: string) => Bundle, options: PrinterOptions = {}) {
    this.screen = screen
    this.options = options
    this.tracker = new StepTracker(() => bundleOf(this.run))
  }

  readonly show = (progress: Progress): void => {
    if (progress.type === 'run') {
      this.run = progress.id
      this.tell(`${progress.workflow} · ${progress.id}`)
    } else if (progress.type === 'message') this.tell(progress.text)
    else if (progress.type === 'output') this.showOutput(progress)
    else {
      const lines: string[] = []
      this.tracker.follow(progress.batch, (step) => {
        const quotation = this.stepsThatPrinted.has(step.id) ? outputQuotedIn(step.error ?? '') : ''
        if (quotation !== '') this.quotations = [...this.quotations.slice(1 - MOST_QUOTATIONS), quotation]
        const error = step.error && this.withoutRepeats(step.error)
        if (isWorthALine(step)) lines.push(`  ${stepLine({ ...step, error })}`)
      })
      if (lines.length > 0) this.tell(lines.join('\n'))
    }
  }

  /** Prints a message on lines of its own, less any output that it quotes and that has been shown. */
  tell(text: string): void {
    this.endLine()
    if (this.options.tellApart) this.options.tellApart(this.withoutRepeats(text))
    else this.screen.write(`${printable(this.withoutRepeats(text))}\n`)
  }

  endLine(): void {
    if (this.open) this.screen.write('\n')
    this.open = undefined
  }

  private withoutRepeats(text: string): string {
    const repeated = this.quotations.filter((quotation) => `${text}\n`.includes(`.${quotation}\n`))
    const [longest] = repeated.toSorted((a, b) => b.length - a.length)
    return longest === undefined ? text : text.replaceAll(`.${longest}`, '.')
  }

  private showOutput(output: Output): void {
    if (this.isQuiet) return
    const { open, screen } = this
    const { step, stream, text } = output
    // A worker prints for as long as it lives, and follows no step.
    if (this.tracker.steps.has(step)) this.stepsThatPrinted.add(step)
    const label = this.options.tellApart ? '' : `    ${step} │ `
    const isWhole = isWholeLines(text)
    const shown =
      text.includes('\x1b') && screen.hasColors?.() ? text.replaceAll('\n', `${RESET_COLOURS}\n`) : withoutColours(text)
    const labelled = isWhole ? `${label}${shown.slice(0, -1).split('\n').join(`\n${label}`)}\n` : label + shown
    if (!open) screen.write(labelled)
    else {
      const isSameLine = open.step === step && open.stream === stream
      const canErase = screen.isTTY && widthOf(label + open.text) < (screen.columns ?? 0) && !open.text.includes('\t')
      if (isSameLine && shown.startsWith(open.text)) screen.write(labelled.slice(label.length + open.text.length))
      // The line will come again once it is whole.
      else if (canErase) screen.write(ERASE_LINE + labelled)
      else if (isWhole || Date.now() - open.at >= NEW_LINE_MS) screen.write(`\n${labelled}`)
      else return
    }
    this.open = isWhole ? undefined : { ...output, at: Date.now() }
  }
}
