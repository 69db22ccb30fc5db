// One interactive shell, so that `cd` and `export` last, and a command that asks something finds a person to ask.
import { type RunningProcess, waitUntil, type Workspace } from '../rig/index.ts'

const PROMPT = /\[exit (\d+)\] $/
const QUESTION = /\[y\/N\] $/
const ADDRESS = /dsh web: (http\S+)\n/

/** Installing DSH downloads some hundreds of packages. */
const PATIENCE_MS = 300_000

export class Terminal {
  private readonly shell: RunningProcess

  constructor(folder: Workspace, env: Record<string, string | undefined>) {
    this.shell = folder.start('bash', ['--norc', '--noediting'], { tty: true, env: { ...env, PS1: '[exit $?] ' } })
  }

  /** Types a line, says yes to each question, and gives what was printed. It throws if the command fails. */
  async run(line: string): Promise<string> {
    let printed = await this.type(line, [PROMPT, QUESTION])
    while (QUESTION.test(printed)) printed += await this.type('y', [PROMPT, QUESTION])
    if (PROMPT.exec(printed)?.[1] !== '0') throw new Error(`This command failed:\n${printed}`)
    return printed.replace(PROMPT, '').slice(line.length + 1)
  }

  /** Starts DSH web and gives its address. Its usual port may be taken by the developer's own DSH, so any is used. */
  async serve(): Promise<string> {
    const printed = await this.type('dsh web --port 0 --no-open', [PROMPT, ADDRESS])
    const [, url] = ADDRESS.exec(printed) ?? []
    if (!url) throw new Error(`DSH did not start:\n${printed}`)
    return url
  }

  /** Presses Ctrl-C, and waits for the prompt. */
  async interrupt(): Promise<void> {
    await this.type('\x03', [PROMPT])
  }

  async close(): Promise<void> {
    await this.interrupt()
    this.shell.write('exit\n')
    await this.shell.done
  }

  private async type(line: string, ends: RegExp[]): Promise<string> {
    await this.shell.waitFor('[exit ')
    const start = this.shell.output.length
    const printed = (): string => this.shell.output.slice(start)
    this.shell.write(line === '\x03' ? line : `${line}\n`)
    await waitUntil(() => ends.some((end) => end.test(printed())), { timeout: PATIENCE_MS, what: printed })
    return printed()
  }
}
