import { formatBytes } from '@crystra/host-kit/text'
import type { OutputStream } from '@crystra/workflow/engine/ports'
import { LIMITS } from '@crystra/workflow/language/limits'
import type { Printed } from '../../store/output.ts'
import { type Hiding, LineReader } from './line-reader.ts'

/** A line with no end is shown this often, if it has changed. */
const UNFINISHED_MS = 250
/** A command is ended once it has printed too much. This is for one that takes no notice. */
const MOST_BYTES = 4 * LIMITS.outputBytes

/** Takes both streams of one call, and passes on what people may see of them. */
export class Capture {
  private readonly readers: Record<OutputStream, LineReader>
  private readonly show: (printed: Printed) => void
  private readonly unfinished = { stdout: '', stderr: '' }
  private timer: NodeJS.Timeout | undefined
  private bytes = 0
  private hasEnded = false

  constructor(hiding: Hiding, show: (printed: Printed) => void) {
    this.readers = { stdout: new LineReader(hiding), stderr: new LineReader(hiding) }
    this.show = show
  }

  /** Whether the call's result would show something that this has hidden. */
  get hasHidden(): boolean {
    return this.readers.stdout.hasHidden || this.readers.stderr.hasHidden
  }

  push(stream: OutputStream, chunk: Uint8Array): void {
    if (this.hasEnded) return
    this.showLines(stream, this.readers[stream].push(chunk))
    this.timer ??= setTimeout(() => this.showUnfinished(), UNFINISHED_MS)
    this.bytes += chunk.length
    if (this.bytes <= MOST_BYTES) return
    this.end()
    this.showLines('stderr', `(what came after the first ${formatBytes(MOST_BYTES)} is not shown)\n`)
  }

  end(): void {
    this.hasEnded = true
    clearTimeout(this.timer)
    for (const stream of ['stdout', 'stderr'] as const) this.showLines(stream, this.readers[stream].end())
  }

  private showLines(stream: OutputStream, text: string): void {
    if (text === '') return
    this.unfinished[stream] = ''
    this.show({ stream, text })
  }

  private showUnfinished(): void {
    this.timer = undefined
    for (const stream of ['stdout', 'stderr'] as const) {
      const text = this.readers[stream].unfinished()
      if (text === '' || text === this.unfinished[stream]) continue
      this.unfinished[stream] = text
      this.show({ stream, text })
    }
  }
}
