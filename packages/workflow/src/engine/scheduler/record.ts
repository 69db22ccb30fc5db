import type { Json } from '@crystra/host-kit/json'
import { isToolCall, type Step } from '../../language/plan.ts'

/** What a step gave once it was over. An optional step that failed is over too, and has an error. */
export interface Finish {
  /** It is absent for a step that was skipped. */
  value?: Json
  error?: Json
}

/**
 * What has become of one step, one item of a `foreach` or one round of an `until`. The records of a run form a tree.
 * They outlive a rewind, after which the run starts from the top and passes each step that still has its `finish`.
 */
export class StepRecord {
  /** The step's id in the run, such as `each[17].judge`. It is empty for the run itself. */
  readonly path: string
  readonly kind: 'step' | 'item' | 'round'
  /** The run itself has neither a step nor a parent. */
  readonly step: Step | undefined
  readonly parent: StepRecord | undefined
  finish: Finish | undefined
  hasFailed = false
  /** How many of the tries that `retry` allows are used up. */
  failedTries = 0
  /** How a write ended, if it may have taken effect. This is never forgotten. */
  write: 'succeeded' | 'failed' | 'unknown' | undefined
  /** It is a workflow whose `finally` steps have yet to run. */
  owesCleanUp = false
  /** It is a workflow that cannot go on from the middle, since its `finally` steps have begun or its time is spent. */
  isClosed = false
  private children: Map<string | number, StepRecord> | undefined

  constructor(path = '', kind: StepRecord['kind'] = 'step', step?: Step, parent?: StepRecord) {
    this.path = path
    this.kind = kind
    this.step = step
    this.parent = parent
  }

  /** The records directly inside this one, in the order in which they first began. */
  get inner(): StepRecord[] {
    return [...(this.children?.values() ?? [])]
  }

  /** Finds a step inside this one by its id, or an item or a round by its index. */
  child(key: string | number): StepRecord | undefined {
    return this.children?.get(key)
  }

  enterStep(step: Step): StepRecord {
    const path = this.path === '' ? step.id : `${this.path}.${step.id}`
    return this.child(step.id) ?? this.add(step.id, new StepRecord(path, 'step', step, this))
  }

  enterLoop(kind: 'item' | 'round', index: number): StepRecord {
    return this.child(index) ?? this.add(index, new StepRecord(`${this.path}[${index}]`, kind, this.step, this))
  }

  find(path: string): StepRecord | undefined {
    const keys = [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([id, index]) => (index ? Number(index) : id))
    const found = keys.reduce<StepRecord | undefined>((record, key) => record?.child(key), this)
    return found?.path === path && path !== '' ? found : undefined
  }

  /** This record, and then all that are inside it. */
  *tree(): Generator<StepRecord> {
    yield this
    for (const child of this.children?.values() ?? []) yield* child.tree()
  }

  /** Makes this step, and all inside it, as if they had not begun. */
  forget(): void {
    for (const record of this.tree()) {
      record.finish = undefined
      record.failedTries = 0
      record.hasFailed = record.owesCleanUp = record.isClosed = false
    }
  }

  private add(key: string | number, record: StepRecord): StepRecord {
    this.children ??= new Map()
    this.children.set(key, record)
    return record
  }
}

/** Only calls and gates can give something new. All else is worked out from their results. */
export function reachesOutside({ step }: StepRecord): boolean {
  return step !== undefined && (isToolCall(step) || step.kind === 'gate')
}
