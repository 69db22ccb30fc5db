import { existsSync } from 'node:fs'
import type { StartedShell } from '../../processes/supervise.ts'
import { type Command, Starter } from './starter.ts'

/** The system's own, so that no folder on PATH can put another program in its place. */
const PERL = '/usr/bin/perl'
const MOST_IDLE = 16

/** As many starters as there are commands at once. */
export class StarterPool {
  private readonly perl: string
  private readonly idle: Starter[] = []
  /** Once a starter has failed, Node starts every command. */
  isUsable: boolean

  constructor(perl = PERL) {
    this.perl = perl
    this.isUsable = process.platform === 'linux' && existsSync(perl)
  }

  /** Lets a starter get ready while the run's start is written. */
  warmUp(): void {
    if (this.isUsable && this.idle.length === 0) this.idle.push(new Starter(this.perl))
  }

  /** Gives nothing when the command has not started, so the caller has to start it. */
  async start(command: Command): Promise<StartedShell | undefined> {
    if (!this.isUsable) return undefined
    const starter = this.idle.pop() ?? new Starter(this.perl)
    const shell = await starter.start(command)
    if (!shell) return void this.release(starter)
    return { ...shell, exited: shell.exited.finally(() => this.release(starter)) }
  }

  private release(starter: Starter): void {
    if (starter.isGone) this.isUsable = false
    if (this.isUsable && this.idle.length < MOST_IDLE) this.idle.push(starter)
    else starter.close()
  }
}
