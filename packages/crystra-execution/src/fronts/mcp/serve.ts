import { messageOf } from '@crystra/host-kit/errors'
import { plural } from '@crystra/host-kit/text'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'
import { watchAdopted } from '../../runs/model-call.ts'
import { SIGNALS } from '../../runs/processes/patience.ts'
import type { Runner } from './runner.ts'
import { connect, type Connection, type Tools } from './server.ts'
import { WorkflowTools } from './workflow-tools.ts'

const POLL_MS = 250

/** The workspaces of the servers that this process descends from, one a line. DSH hands the variable on. */
const SERVED_ABOVE = 'CRYSTRA_MCP_ABOVE'

const NO_TOOLS: Tools = { list: () => [], call: () => undefined }

/** Serves until the client goes away or a signal comes. `tell` must not write to stdout. */
export async function serveMcp(
  crystra: Crystra,
  catalog: Catalog,
  chooseRunner: () => Promise<Runner>,
  tell: (text: string) => void,
): Promise<void> {
  const { workspace } = catalog
  const onError = (error: unknown): void => tell(`crystra mcp: ${messageOf(error)}`)
  const above = process.env[SERVED_ABOVE]?.split('\n') ?? []
  // A profile may list this very server. Its copy inside a run's own DSH stays empty, so no call can start a chain.
  if (above.includes(encodeURI(workspace))) return untilClosed(connect(NO_TOOLS, onError), async () => {})
  process.env[SERVED_ABOVE] = [...above, encodeURI(workspace)].join('\n')

  const runner = await chooseRunner()
  const workflows = new WorkflowTools(crystra, catalog, runner)
  const readStamp = watchAdopted(crystra, catalog)
  let known: { stamp?: string; tools?: string; remarks: string[] } = { remarks: [] }

  /** Tells the person what is new about the list, and gives whether a client has to fetch it again. */
  function refresh(): boolean {
    const stamp = readStamp()
    if (stamp === known.stamp) return false
    const { tools, leftOut } = workflows.list()
    const remarks = [`Serving ${plural(tools.length, 'workflow')} of ${workspace}, ${runner.where}.`, ...leftOut]
    if (tools.length + leftOut.length === 0)
      remarks.push('Nothing is adopted there. Run "crystra adopt NAME" there, or name another folder with --workspace.')
    for (const remark of remarks) if (!known.remarks.includes(remark)) tell(remark)
    const before = known.tools
    known = { stamp, tools: JSON.stringify(tools), remarks }
    return known.tools !== before
  }

  function list(): ReturnType<Tools['list']> {
    const { tools } = workflows.list()
    // The client now has a list that no poll saw. If the change is taken back before the next, it must still be told.
    if (JSON.stringify(tools) !== known.tools) known = { remarks: known.remarks }
    return tools
  }

  refresh()
  const connection = connect({ list, call: (call) => workflows.call(call) }, onError)
  const poll = setInterval(() => {
    try {
      if (refresh()) connection.tellListChanged()
    } catch (error) {
      if (!known.remarks.includes(messageOf(error))) onError(error)
      known = { remarks: [messageOf(error)] }
    }
  }, POLL_MS)
  await untilClosed(connection, () => (clearInterval(poll), workflows.settled()))
}

/** A client closes stdin and then sends a signal, which must not end the process before `finish` has recorded its runs. */
async function untilClosed(connection: Connection, finish: () => Promise<void>): Promise<void> {
  const { promise: ended, resolve } = Promise.withResolvers<void>()
  const end = (): void => resolve()
  for (const signal of SIGNALS) process.on(signal, end)
  void connection.closed.then(end)
  await ended
  await connection.close()
  await finish()
  for (const signal of SIGNALS) process.off(signal, end)
}
