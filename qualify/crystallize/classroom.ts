import { globSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import {
  type CommandResult,
  createRig,
  type Files,
  type Result,
  type Rig,
  type Turn,
  type Web,
  type Workspace,
} from '../rig/index.ts'
import type { Lesson } from './chores.ts'

export interface Candidate {
  name: string
  file: string
  state: string
  reproduced: number
  modelCalls: number
  tokens: number
  turns: { request: string }[]
}

export interface Learning {
  candidates: Candidate[]
  declined: { reason: string; turns: { request: string }[] }[]
}

/** One web host, in a time zone where it is about noon, so that no test sees the date change. */
export class Classroom {
  private static readonly hoursEast = 12 - new Date().getUTCHours()
  private static readonly env = { TZ: `Etc/GMT${this.hoursEast > 0 ? '-' : '+'}${Math.abs(this.hoursEast)}` }
  readonly today = new Date(Date.now() + Classroom.hoursEast * 3_600_000).toISOString().slice(0, 10)
  readonly rig: Rig
  readonly web: Web

  private constructor(rig: Rig, web: Web) {
    this.rig = rig
    this.web = web
  }

  /** `beforeInstall` gets a room with stock DSH, for turns from before the user had Crystra. */
  static async open(beforeInstall?: (stock: Classroom) => Promise<void>): Promise<Classroom> {
    const rig = await createRig({ profiles: ['web'], packages: [] })
    try {
      if (beforeInstall) {
        const stock = new Classroom(rig, await rig.web({ env: Classroom.env }))
        await beforeInstall(stock)
        await stock.web.stop()
      }
      await rig.install(['crystra-execution'])
      return new Classroom(rig, await rig.web({ env: Classroom.env }))
    } catch (error) {
      await rig.close()
      throw error
    }
  }

  repository(files: Files): Workspace {
    const workspace = this.rig.workspace(files)
    workspace.git('init', '-q')
    workspace.git('add', '.')
    workspace.git('commit', '-qm', 'Start')
    return workspace
  }

  crystra(workspace: Workspace, ...args: string[]): Promise<Result> {
    return workspace.crystra(args, { env: Classroom.env })
  }

  /** In a home where no DSH runs, and where none could be started. */
  crystraIn(home: string, workspace: Workspace, ...args: string[]): Promise<Result> {
    return workspace.crystra(args, { env: { ...Classroom.env, DSH_HOME: home, CRYSTRA_DSH_BINARY: 'false' } })
  }

  /** Says the request in a new session. The model, if it is asked, makes the lesson's calls. */
  async say(workspace: Workspace, ...[request, ...steps]: Lesson): Promise<Turn> {
    this.rig.model.reset()
    this.rig.model.replies(...steps.map((step) => ({ toolCalls: [step].flat() })))
    const turn = await (await this.web.session(workspace)).say(request)
    expect(turn.reason).toEqual({ kind: 'completed' })
    return turn
  }

  async teach(workspace: Workspace, lessons: Lesson[]): Promise<void> {
    for (const lesson of lessons) await this.say(workspace, ...lesson)
  }

  async slash<Data>(workspace: Workspace, line: string): Promise<Data> {
    return JSON.parse((await this.shown(workspace, `${line} --json`)).text) as Data
  }

  /** What a `/crystra` command shows in chat. */
  async shown(workspace: Workspace, line: string): Promise<CommandResult> {
    return (await this.web.session(workspace)).command(`/crystra ${line}`)
  }

  async expectNoModel(workspace: Workspace, request: string): Promise<void> {
    await this.say(workspace, request)
    expect(this.rig.model.requests.map(({ body }) => body.messages.at(-1)?.content)).toEqual([])
  }

  async expectModelAndNoWrite(workspace: Workspace, request: string): Promise<void> {
    const before = stateOf(workspace)
    await this.say(workspace, request)
    expect(this.rig.model.requests.filter(({ isTitle }) => !isTitle)).toHaveLength(1)
    expect(stateOf(workspace)).toEqual(before)
  }
}

export function stateOf({ dir, read, git }: Workspace): object {
  const contents = globSync('**/*', { cwd: dir }).map((path) => [
    path,
    statSync(join(dir, path)).isFile() && read(path),
  ])
  return { ...Object.fromEntries(contents), refs: git('show-ref') }
}
