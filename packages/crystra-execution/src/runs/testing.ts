import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { World } from '@crystra/workflow/engine/testing'
import { onTestFinished } from 'vitest'
import type { Manifest } from '../store/manifests.ts'
import type { Catalog } from './catalog/catalog.ts'
import { loadManifest } from './catalog/manifest.ts'
import { cancelRun } from './control.ts'
import { Crystra } from './crystra.ts'
import type { Decision } from './driver/decisions.ts'
import type { Host, Progress, ResumeJob, StartJob } from './driver/job.ts'
import { answerRun } from './questions.ts'
import type { RunReport } from './reports/report.ts'

// For tests only: no entry point imports this file.

/** A workspace, a DSH home and a fake host, which last as long as the test. */
export class Bench extends World {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'crystra-test-')))
  readonly home = join(this.root, 'home')
  readonly crystra = this.anotherProcess()
  readonly catalog: Catalog = this.crystra.catalog(this.root)
  readonly progress: Progress[] = []
  readonly host: Host = {
    profile: 'web',
    session: 'session-1',
    signal: new AbortController().signal,
    canHandBack: false,
    executor: () => this.execute,
    onProgress: (progress) => void this.progress.push(progress),
  }

  constructor(workflows: Record<string, string> = {}, behaviours: World['behaviours'] = {}) {
    super(behaviours)
    for (const [name, text] of Object.entries(workflows)) this.save(name, text)
    onTestFinished(() => {
      this.crystra.close()
      rmSync(this.root, { recursive: true, force: true })
    })
  }

  anotherProcess(): Crystra {
    const crystra = new Crystra(this.home)
    onTestFinished(() => crystra.close())
    return crystra
  }

  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true })
    writeFileSync(join(this.root, path), content)
  }

  save(name: string, text: string): void {
    this.write(`.crystra/workflows/${name}.yaml`, `name: ${name}\n${text}`)
  }

  manifest(name = 'main'): Manifest {
    return loadManifest(this.catalog, this.catalog.pathOf(name))
  }

  job(name = 'main', inputs: JsonObject = {}): StartJob {
    return { verb: 'start', workspace: this.root, manifest: this.manifest(name), inputs, origin: 'command' }
  }

  start(name?: string, inputs?: JsonObject): Promise<RunReport> {
    return this.crystra.perform(this.job(name, inputs), this.host)
  }

  resume(run: string, choices: Partial<ResumeJob> = {}, crystra = this.crystra): Promise<RunReport> {
    return crystra.perform({ verb: 'resume', run, retry: [], skip: [], ...choices }, this.host)
  }

  follow(run: string): Promise<RunReport> {
    return this.crystra.perform({ verb: 'follow', run }, this.host)
  }

  decide(id: string, decision: Decision = { approved: true }): Promise<RunReport> {
    return this.crystra.perform(answerRun(this.crystra, id, { step: undefined }, decision), this.host)
  }

  cancel(id: string): Promise<RunReport> {
    return this.crystra.perform(cancelRun(this.crystra, id), this.host)
  }

  /** Every byte of the store, its WAL included. */
  storedText(): string {
    const { folder } = this.crystra
    const files = readdirSync(folder).filter((file) => file.startsWith('execution.'))
    return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('')
  }
}
