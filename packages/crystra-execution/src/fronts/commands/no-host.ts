import { UsageError } from '@crystra/host-kit/errors'
import { checkBeganWithoutHost, NO_PROFILE } from '../../runs/driver/origin.ts'
import type { Front } from './front.ts'
import type { Options } from './verb.ts'

export const NO_HOST_FLAG = { '--no-host': 'run the steps without DSH, so that no sandbox or rule applies' }

/** Gives the way to do a job without DSH, if the person has asked for that. `run` is the run that it goes on with. */
export function chooseNoHost(front: Front, { host, profile }: Options, run?: string): Front['performWithoutHost'] {
  if (host !== false) return undefined
  if (!front.performWithoutHost)
    throw new UsageError('In chat, every step runs under DSH. Leave out --no-host, or use "crystra" in a terminal.')
  if (profile !== undefined) throw new UsageError('A profile belongs to DSH. Choose --profile or --no-host, not both.')
  if (run !== undefined) checkBeganWithoutHost(front.crystra.run(run))
  return front.performWithoutHost
}

/** Refuses what has nowhere to run. An answer cannot be taken back, so its verb calls this before it records one. */
export async function checkHostChoice(front: Front, options: Options, run?: string): Promise<void> {
  if (chooseNoHost(front, options, run)) return
  const mayDoWithout = run === undefined || front.crystra.run(run).start.profile === NO_PROFILE
  await front.requireHost?.(
    mayDoWithout ? 'Or add --no-host, to run the steps without DSH, where no sandbox or rule applies.' : undefined,
  )
}
