import type { RunSpec } from '@crystra/workflow/engine/protocol'
import type { Bundle } from '@crystra/workflow/language/bundle'
import type { RunRecord } from '../../store/runs.ts'
import type { Secrets } from './secrets.ts'

/** What the scheduler needs of a stored run, with the secrets put back into its inputs. */
export function specOf({ id, start }: RunRecord, bundle: Bundle, secrets: Secrets): RunSpec {
  const { inputs, startedAt, timeZone, changedFiles = null, confirmInputs } = start
  return { bundle, inputs: secrets.unseal(inputs), run: { id, startedAt, timeZone, changedFiles }, confirmInputs }
}
