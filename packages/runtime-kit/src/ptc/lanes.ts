/** Starts work in the order it was given: reads side by side, and a write alone. */
export class Lanes {
  private readonly width: number
  private readonly queue: { isWrite: boolean; start(): void }[] = []
  private running = 0
  private isWriting = false

  constructor(width: number) {
    this.width = width
  }

  async run<Result>(isWrite: boolean, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      this.queue.push({ isWrite, start })
      this.advance()
    })
    try {
      return await work()
    } finally {
      this.running--
      this.advance()
    }
  }

  private advance(): void {
    for (let next = this.queue[0]; next; next = this.queue[0]) {
      if (this.running > 0 && (next.isWrite || this.isWriting || this.running >= this.width)) return
      this.queue.shift()
      this.running++
      this.isWriting = next.isWrite
      next.start()
    }
  }
}
