import type { RunReport } from '../../runs/reports/report.ts'
import { Bench } from '../../runs/testing.ts'
import type { Front } from './front.ts'
import { dispatch } from './index.ts'

// For tests only: no entry point imports this file.

const unused = (): Promise<never> => Promise.reject(new Error('This front has no DSH.'))

/** A bench at which command lines can be typed. */
export class Desk extends Bench {
  /** The profile that each job asked for. */
  readonly profiles: (string | undefined)[] = []
  private printed: string[] = []
  private said: string[] = []
  readonly front: Front = {
    program: 'crystra',
    crystra: this.crystra,
    catalog: this.catalog,
    cwd: this.root,
    isAgent: false,
    print: (text) => void (this.printed.push(text), this.said.push(text)),
    tell: (text) => void this.said.push(text),
    confirm: () => Promise.resolve(true),
    examineHost: unused,
    allowHosts: unused,
    askModel: unused,
    perform: (job, { profile }) => {
      this.profiles.push(profile)
      return this.crystra.perform(job, this.host)
    },
  }

  /** Gives the exit code, and the result together with the remarks. */
  async type(...words: string[]): Promise<{ code: number; text: string }> {
    this.printed = []
    this.said = []
    return { code: await dispatch(words, this.front), text: this.said.join('\n') }
  }

  async json(verb: string, argument: string, ...words: string[]): Promise<RunReport> {
    await this.type(verb, argument, '--json', ...words)
    return JSON.parse(this.printed.join('')) as RunReport
  }
}
