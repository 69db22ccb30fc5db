import type { Rig, ToolCall } from '../rig/index.ts'
import { median } from './report.ts'

const ROUNDS = 5

const TIMER = `
export const inject = ['tools', 'commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'time', description: 'Times calls', async handler({ agent, rawInput, signal }) {
    const { name, args, count } = JSON.parse(rawInput)
    const times = []
    for (let call = 0; call < count; call++) {
      const began = performance.now()
      const result = await ctx.tools.execute({ callId: 'timed' + call, name, arguments: args, agent, signal })
      times.push(performance.now() - began)
      if (result.isError || result.value.exitCode) throw new Error(JSON.stringify(result.content))
    }
    return { kind: 'success', text: JSON.stringify(times) }
  } })
}`

/** The median milliseconds of a call in each rig's web host, as they take turns. The workspace has an a.txt. */
export async function timeCalls(rigs: Rig[], call: ToolCall, count: number): Promise<number[]> {
  const trials = await Promise.all(
    rigs.map(async (rig) => {
      rig.addPlugin('web', 'call-timer', TIMER)
      const web = await rig.web()
      return {
        web,
        session: await web.session(rig.workspace({ 'a.txt': 'some words\n'.repeat(40) })),
        times: [] as number[],
      }
    }),
  )
  for (let round = 0; round < ROUNDS; round++) {
    for (const { session, times } of trials)
      times.push(
        ...(JSON.parse((await session.command(`/time ${JSON.stringify({ ...call, count })}`)).text) as number[]),
      )
  }
  await Promise.all(trials.map(({ web }) => web.stop()))
  return trials.map(({ times }) => median(times))
}
