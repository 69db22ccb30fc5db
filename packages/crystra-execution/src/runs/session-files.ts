// Which of the workspace's files a session has changed. A workflow reads them as `run.changedFiles`.
import { type Effect, headCommitOf, type Snapshots } from '@crystra/snapshots'

interface Note {
  /** Null once a change has gone unseen, or there are too many files to hand to a run. */
  files: string[] | null
  /** The numbers of the session's turns whose changes are among the files. */
  turns: number[]
}

const MOST_FILES = 10_000

/** What a turn changed or staged. What only came with a new HEAD, as in a pull or a switch of branch, is no work of its own. */
export async function filesChangedBy({ before, after }: Effect, snapshots: Snapshots): Promise<string[]> {
  const between = async (from?: string, to?: string): Promise<string[]> =>
    from && to && from !== to ? (await snapshots.changes(from, to)).map(({ path }) => String(path)) : []
  const [was, is] = [before.repository, after.repository]
  const changed = new Set([...(await between(before.files, after.files)), ...(await between(was?.staged, is?.staged))])
  const head = is && headCommitOf(is)
  if (!head || changed.size === 0 || head === (was && headCommitOf(was))) return [...changed]
  const uncommitted = new Set(await between(head, after.files))
  return [...changed.intersection(uncommitted)]
}

/** One session's record, which is kept with the workspace's snapshots and so outlives a restart. */
export class SessionFiles {
  private readonly snapshots: Snapshots
  private readonly name: string

  constructor(snapshots: Snapshots, session: string) {
    this.snapshots = snapshots
    this.name = `files of ${session}`
  }

  /** `files` is null for work that was not seen. A subagent's work has no `turn` of this session. */
  add(files: string[] | null, turn?: number): void {
    const note = this.read()
    const all = files && note.files && [...new Set([...note.files, ...files])]
    this.snapshots.note(this.name, {
      files: all && all.length <= MOST_FILES ? all : null,
      turns: turn === undefined || note.turns.includes(turn) ? note.turns : [...note.turns, turn],
    } satisfies Note)
  }

  /** Null unless each of these turns was seen, since a list with gaps would pass for the whole. */
  after(turns: number[]): string[] | null {
    const note = this.read()
    return new Set(turns).isSubsetOf(new Set(note.turns)) ? note.files : null
  }

  private read(): Note {
    return this.snapshots.noted<Note>(this.name) ?? { files: [], turns: [] }
  }
}
