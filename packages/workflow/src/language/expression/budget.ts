// The work that expressions may do. It is counted and never timed, so a replay, on any machine, refuses the same ones.
import { plural } from '@crystra/host-kit/text'
import { LIMITS } from '../limits.ts'
import { allowedSize, ITEM_SIZE, LimitError, sizeOf } from './size.ts'

const ADVICE =
  'Look for a loop inside a loop, or a value that grows on each round. Give a job of that size to a command, such as comm, join or jq'

/** The expressions between two actions of a run have done too much in all, so trying the step again cannot help. */
export class RunLimitError extends LimitError {}

/** What one run's expressions have spent and worked out. */
export class Workload {
  /** The last result of each part of an expression that is computed once, with the values that it came from. */
  readonly results = new Map<string, { from: unknown[]; value?: unknown; error?: unknown }>()
  /** For each list that was searched: its items by each key, or `null` for a key that has been tried only once. */
  readonly indexes = new WeakMap<unknown[], Map<string, Map<unknown, unknown[]> | null>>()
  /** The patterns that have been charged for being compiled. */
  readonly patterns = new Set<string>()
  spentWithoutPause = 0
  largestAllowance = 0

  /** The run has waited for something, which gave a timeout or a person the chance to stop it. */
  pause(): void {
    this.spentWithoutPause = this.largestAllowance = 0
  }
}

interface Budget {
  workload: Workload
  spent: number
  /** The work that the size of the data has added to the limit. */
  allowance: number
  sizeMade: number
  refusal?: LimitError
}

/** The budget of the expressions that are being filled in. They run synchronously, so there is only ever one. */
let current: Budget | undefined
/** The most that it may spend under both limits. */
let ceiling = Infinity

function setCeiling(): void {
  if (!current) return void (ceiling = Infinity)
  const { workload, allowance, refusal } = current
  workload.largestAllowance = Math.max(workload.largestAllowance, allowance)
  const leftToRun = LIMITS.workWithoutPause + 2 * workload.largestAllowance - workload.spentWithoutPause
  ceiling = refusal ? -1 : Math.min(LIMITS.work + allowance, leftToRun)
}

/** All that `compute` evaluates shares one budget, as the expressions of a template do. */
export function withBudget<Result>(compute: () => Result, workload?: Workload): Result {
  if (current) return compute()
  const budget: Budget = { workload: workload ?? new Workload(), spent: 0, allowance: 0, sizeMade: 0 }
  current = budget
  setCeiling()
  try {
    return compute()
  } finally {
    budget.workload.spentWithoutPause += budget.spent
    // The steps that clean up after the failure have expressions too.
    if (budget.refusal instanceof RunLimitError) budget.workload.pause()
    current = undefined
    setCeiling()
  }
}

export const currentWorkload = (): Workload => current?.workload ?? new Workload()

/** Large data earns a larger budget, so that a few passes over it are never refused. */
export function allowForReading(values: unknown[]): void {
  if (!current) return
  const size = values.reduce((total: number, value) => total + sizeOf(value), 0)
  current.allowance = Math.max(current.allowance, Math.min(size, LIMITS.valueSize) * LIMITS.workPerCharacter)
  setCeiling()
}

/** A unit is about one operator on small values. */
export function charge(units: number): void {
  if (!current || (current.spent += units) <= ceiling) return
  const limit = LIMITS.work + current.allowance
  throw refuse(
    current.spent > limit
      ? () => new LimitError(`it takes more than the limit of ${plural(Math.round(limit), 'unit')} of work. ${ADVICE}`)
      : () =>
          new RunLimitError(
            `with the expressions before it, it takes more than the limit of ${plural(LIMITS.workWithoutPause, 'unit')} of work between two steps that act. ${ADVICE}`,
          ),
  )
}

/** Charges for going through a value. At a `rate` of 1, that is a unit for each item and for every eight characters. */
export function chargeFor(value: unknown, rate = 1): void {
  charge((allowedSize(sizeOf(value)) * rate) / ITEM_SIZE)
}

/** Charges for an expression's result. Those of one template end up in one value, so they share the limit on size. */
export function chargeForResult(value: unknown): void {
  // Text is passed on as it is, while a list or a mapping is copied.
  chargeFor(value, typeof value === 'string' ? 1 : 2)
  if (current) allowedSize((current.sizeMade += sizeOf(value)))
}

/** Makes a refusal final. CEL drops an error where `||`, `&&`, `all` or `exists` has an answer without it. */
export function refuse(make: () => LimitError): LimitError {
  if (!current) return make()
  current.refusal ??= make()
  setCeiling()
  return current.refusal
}

export const refusalSoFar = (): LimitError | undefined => current?.refusal
