import type { AskModel } from '@crystra/crystallizer/draft/model'
import { UsageError } from '@crystra/host-kit/errors'
import type { Finding } from '@crystra/host-kit/finding'
import { wordsIn } from '@crystra/host-kit/split-words'
import type { Crystra } from '../../runs/crystra.ts'
import type { Job } from '../../runs/driver/job.ts'
import type { RunReport } from '../../runs/reports/report.ts'
import type { Front } from '../commands/front.ts'
import { EXIT } from '../commands/verb.ts'
import { unclearInput } from './unclear-input.ts'

/** What `/crystra` needs of the session in which it was typed. */
export interface ChatSession {
  crystra: Crystra
  profile: string
  workspace: string
  signal?: AbortSignal
  /** Whether a turn is in progress, behind which another would wait. */
  isBusy(): boolean
  confirm: Front['confirm']
  examineHost(): Promise<Finding[]>
  allowHosts(hosts: string[]): Promise<void>
  askModel: AskModel
  /** Does the job as a turn of this session, which shows the run. The caller need not wait for the report. */
  beginTurn(summary: string, job: Job, workflow: string): Promise<RunReport>
}

/** Runs what was typed after `/crystra`, and gives the text to show in the chat. */
export async function runSlashCommand(
  line: string,
  session: ChatSession,
): Promise<{ kind: 'success' | 'error'; text: string }> {
  const typed = wordsIn(line)
  if (!typed) return { kind: 'error', text: 'A quote is never closed.' }
  const unclear = unclearInput(typed)
  if (unclear) return { kind: 'error', text: unclear }
  const words = typed.map(({ text }) => text)
  const { crystra, profile } = session
  const catalog = crystra.catalog(session.workspace)
  const output: string[] = []
  const messages: string[] = []
  const front: Front = {
    program: '/crystra',
    crystra,
    catalog,
    cwd: catalog.workspace,
    isAgent: false,
    print: (text) => output.push(text),
    tell: (text) => messages.push(text),
    signal: session.signal,
    confirm: session.confirm,
    examineHost(wanted = profile) {
      if (wanted !== profile) throw new UsageError('To check another profile, use "crystra" in a terminal.')
      return session.examineHost()
    },
    allowHosts: session.allowHosts,
    askModel(request, wanted = profile) {
      if (wanted !== profile) throw new UsageError('To ask the model of another profile, use "crystra" in a terminal.')
      return session.askModel(request)
    },
    async perform(job, target) {
      if (target.workspace !== catalog.workspace || (target.profile ?? profile) !== profile) {
        throw new UsageError(
          `That needs the profile "${target.profile ?? profile}" in ${target.workspace}. Use "crystra" in a terminal.`,
        )
      }
      const workflow = target.bundle.main
      const isQueued = session.isBusy()
      const report = session.beginTurn(`/crystra ${line.trim()}`, job, workflow)
      // The turn shows the run. Only a caller that wants the JSON waits for it here.
      if (target.needsReport) return report
      output.push(
        isQueued ? `${workflow} runs after the turn in progress, unless you stop that.` : `Running ${workflow}.`,
      )
      return undefined
    },
  }
  // The verbs are loaded on first use, so that DSH boots faster.
  const { dispatch } = await import('../commands/index.ts')
  const code = await dispatch(words, front)
  const text = (output.length > 0 && words.includes('--json') ? output : [...output, ...messages]).join('\n')
  return { kind: code === EXIT.failed || code === EXIT.badCall ? 'error' : 'success', text }
}
