import type { Processes, Result, RunOptions } from './processes.ts'
import { connect } from './web-connection.ts'
import { driveSession, listSessions, readLog, type SessionSummary, type WebSession } from './web-session.ts'
import type { SessionEvent } from './web-turns.ts'
import type { Workspace } from './workspace.ts'

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+(?=\s)/

export type WebOptions = Pick<RunOptions, 'env' | 'cwd'> & { port?: string }

/** A running `dsh --profile web`, driven as the browser drives it. */
export interface Web {
  url: string
  pid: number
  /** What DSH has printed so far. */
  readonly output: string
  session(workspace: Workspace, options?: { preset?: string }): Promise<WebSession>
  /** Loads a past session as the browser does to show it, and rejects if DSH cannot. */
  open(sessionId: string): Promise<SessionEvent[]>
  /** Goes on with a past session. */
  resume(sessionId: string): WebSession
  /** Gives the new session's id. */
  fork(sessionId: string): Promise<string>
  sessions(): Promise<SessionSummary[]>
  /** A clean exit. */
  stop(): Promise<Result>
  /** A crash. */
  kill(): Promise<Result>
}

export async function startWeb(processes: Processes, dir: string, options?: WebOptions): Promise<Web> {
  const dsh = processes.start(dir, 'dsh', ['--profile', 'web', '--no-open', '--port', options?.port ?? '0'], options)
  await dsh.waitFor(ADDRESS)
  const url = String(ADDRESS.exec(dsh.output))
  const connection = await connect(url)

  function end(signal: NodeJS.Signals): Promise<Result> {
    dsh.kill(signal)
    return dsh.done
  }

  return {
    url,
    pid: dsh.pid,
    get output() {
      return dsh.output
    },
    async session({ dir: path }, { preset } = {}) {
      const { workspace } = await connection.call<{ workspace: { workspaceId: string } }>('workspace.create', { path })
      const request = { workspaceId: workspace.workspaceId, agentPreset: preset }
      const { sessionId } = await connection.call<{ sessionId: string }>('session.create', request)
      return driveSession(connection, sessionId)
    },
    open: (sessionId) => readLog(connection, sessionId),
    resume: (sessionId) => driveSession(connection, sessionId),
    fork: async (sessionId) => (await connection.call<{ sessionId: string }>('session.fork', { sessionId })).sessionId,
    sessions: () => listSessions(connection),
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  }
}
