/** Facts that the coordinator holds and announces no change of. Those that a page has seen are read again. */
export class Followed {
  private readonly seen = new Map<string, { json: string | undefined; read(): Promise<unknown> }>()
  private changes = 0

  /** Gives the fact, and follows it unless `isFinal` says that it can change no more. */
  async read<Fact>(key: string, read: () => Promise<Fact>, isFinal: (fact: Fact) => boolean): Promise<Fact> {
    const fact = await read()
    if (isFinal(fact)) this.seen.delete(key)
    else this.seen.set(key, { json: JSON.stringify(fact), read })
    return fact
  }

  /** What this look finds shows in the next. */
  revision(): number {
    for (const [key, { json, read }] of this.seen)
      void read().then((fact) => {
        if (JSON.stringify(fact) !== json && this.seen.delete(key)) this.changes++
      })
    return this.changes
  }
}
