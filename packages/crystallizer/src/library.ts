import { messageOf } from '@crystra/host-kit/errors'
import { bundleOf } from '@crystra/workflow/language/bundle'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { learn } from './search/learn.ts'
import { type Rehearsal, rehearseBundle, type World } from './trial/replay/rehearse.ts'
import type { Trace } from './evidence/trace.ts'

const UNREADABLE = /binary file|invalid UTF-8|regular file|byte limit|is over \d|permission denied|EISDIR/i

/** One chore's traces to workflow YAML, or null with the reason. */
export async function crystallize(traces: Trace[]): Promise<{ workflow: string | null; reason?: string }> {
  const outcome = await learn(traces, { keepsCalls: true })
  return outcome.workflow === null ? outcome : { workflow: outcome.workflow }
}

/** Matches the request and runs the workflow in memory, with these tools and no model. Inputs count as confirmed. */
export async function rehearse(
  workflow: string,
  world: Pick<World, 'request' | 'at' | 'callTool'>,
): Promise<Pick<Rehearsal, 'status'>> {
  const { request, at } = world
  const bundle = bundleOf(parseWorkflow(workflow, 'workflow').file)
  const callTool: World['callTool'] = async (tool, args) => {
    try {
      return await world.callTool(tool, args)
    } catch (error) {
      // A caller's world has its own words for a file that is missing.
      throw tool === 'read' && !UNREADABLE.test(messageOf(error)) ? new Error(`${messageOf(error)}: not found`) : error
    }
  }
  const { status } = await rehearseBundle(bundle, { request, at, callTool })
  return { status }
}
