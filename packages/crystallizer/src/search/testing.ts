// Chores in a real folder: each turn's calls are made for real, and so are those of the workflow that is learned.
import { spawnSync } from 'node:child_process'
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Json, JsonObject } from '@crystra/host-kit/json'
import { expect, onTestFinished } from 'vitest'
import { likelyEffect } from '../evidence/turns/calls.ts'
import { type Bundle, bundleOf } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { standInAnswer } from '../trial/replay/any-text.ts'
import { learn } from './learn.ts'
import { rehearseBundle } from '../trial/replay/rehearse.ts'
import { THURSDAY } from '../testing.ts'
import type { Replay, Trace } from '../evidence/trace.ts'

export type Files = Record<string, string>
/** A command, or a tool with its arguments. */
export type Call = string | [tool: string, args: JsonObject]
export interface Turn {
  request: string
  files: Files
  calls: Call[]
  answer?: string
}

export const BACK = 'handed back'
export const read = (file_path: string): Call => ['read', { file_path }]
export const grep = (pattern: string): Call => ['grep', { pattern }]
export const edit = (file_path: string, old_string: string, new_string: string, replace_all = false): Call => [
  'edit',
  { file_path, old_string, new_string, replace_all },
]

class Folder {
  private readonly root = mkdtempSync(join(tmpdir(), 'crystra-search-'))

  constructor(files: Files) {
    onTestFinished(() => rmSync(this.root, { recursive: true }))
    for (const [path, text] of Object.entries(files)) this.save(path, text)
    if (files['setup.sh']) this.call('bash', { command: 'bash setup.sh' })
  }

  get files(): Files {
    const paths = globSync('**', { cwd: this.root }).filter((path) => statSync(join(this.root, path)).isFile())
    return Object.fromEntries(paths.toSorted().map((path) => [path, this.load(path)]))
  }

  call(tool: string, args: JsonObject): Json {
    const path = String(args.file_path)
    const numbered = (text: string): [number, string][] => [...text.replace(/\n$/, '').split('\n').entries()]
    if (tool === 'bash') {
      const { stdout, stderr, status } = spawnSync('bash', ['-c', String(args.command)], {
        cwd: this.root,
        encoding: 'utf8',
      })
      return { stdout: stdout.trimEnd(), stderr, exitCode: status }
    }
    if (tool === 'read') return { lines: numbered(this.load(path)).map(([at, text]) => ({ number: at + 1, text })) }
    if (tool === 'grep') {
      const hits = Object.entries(this.files).flatMap(([path, text]) =>
        numbered(text).map(([, line]) => ({ path, line })),
      )
      return { matches: hits.filter(({ line }) => new RegExp(String(args.pattern)).test(line)) }
    }
    const parts = tool === 'edit' ? this.load(path).split(String(args.old_string)) : ['', '']
    if (parts.length === 1 || (parts.length > 2 && !args.replace_all)) throw new Error('It is not there once.')
    this.save(path, parts.join(String(args.new_string ?? args.content)))
    return { path }
  }

  private load(path: string): string {
    return readFileSync(join(this.root, path), 'utf8')
  }

  private save(path: string, text: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true })
    writeFileSync(join(this.root, path), text)
  }
}

/** The files after a run. A hand-back must come before any change. */
export async function run(workflow: string | Bundle, request: string, files: Files): Promise<Files | typeof BACK> {
  const folder = new Folder(files)
  const before = folder.files
  const bundle = typeof workflow === 'string' ? bundleOf(parseWorkflow(workflow, 'chore.yaml').file) : workflow
  const { status } = await rehearseBundle(bundle, {
    request,
    at: THURSDAY,
    callTool: async (tool, args) => folder.call(tool, args as JsonObject),
    look: async (command) => folder.call('bash', { command }),
    judge: standInAnswer,
  })
  if (status !== 'succeeded') expect(folder.files).toEqual(before)
  return status === 'succeeded' ? folder.files : BACK
}

/** Learns with a judge that compares files, as the trial does. Gives the workflow, or else the reason. */
export async function teach(turns: Turn[]): Promise<string> {
  const recorded = turns.map(({ request, files, calls, answer }) => {
    const folder = new Folder(files)
    const made = calls.map((call) => (typeof call === 'string' ? (['bash', { command: call }] as const) : call))
    const trace: Trace = {
      request,
      at: THURSDAY,
      answer,
      calls: made.map(([tool, args]) => ({
        tool,
        args,
        result: folder.call(tool, args),
        effect: likelyEffect(tool, args),
      })),
    }
    return { trace, request, files, after: folder.files }
  })
  const outcome = await learn(
    recorded.map(({ trace }) => trace),
    {
      judge: (bundle) =>
        Promise.all(
          recorded.map(async ({ request, files, after }): Promise<Replay> => {
            const made = await run(bundle, request, files)
            const isSame = JSON.stringify(made) === JSON.stringify(after)
            return { basis: 'snapshot', verdict: made === BACK ? 'handed-back' : isSame ? 'reproduced' : 'wrong' }
          }),
        ),
    },
  )
  return outcome.workflow ?? `Declined: ${outcome.reason}`
}
