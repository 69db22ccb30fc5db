// Each prepares `runs` runs of `steps` no-op steps, and gives the function that performs them.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const range = (length) => Array.from({ length }, (_, index) => index)

/** Nothing but one synced commit a step. */
export async function floor({ folder, runs, steps }) {
  const { default: Database } = await import('better-sqlite3')
  const database = new Database(join(folder, 'floor.sqlite'))
  database.pragma('journal_mode = WAL')
  database.pragma('synchronous = FULL')
  database.exec('CREATE TABLE steps (run INTEGER, step INTEGER, result TEXT)')
  const insert = database.prepare('INSERT INTO steps VALUES (?, ?, ?)')
  const perform = async (run) => {
    for (const step of range(steps)) insert.run(run, step, await Promise.resolve('null'))
  }
  return () => Promise.all(range(runs).map(perform))
}

/** A node that loops, which is LangGraph's quickest way to take many steps, with its default durability. */
export async function langgraph({ folder, runs, steps }) {
  const { Annotation, END, START, StateGraph } = await import('@langchain/langgraph')
  const { SqliteSaver } = await import('@langchain/langgraph-checkpoint-sqlite')
  const graph = new StateGraph(Annotation.Root({ done: Annotation() }))
    .addNode('step', ({ done }) => ({ done: done + 1 }))
    .addEdge(START, 'step')
    .addConditionalEdges('step', ({ done }) => (done < steps ? 'step' : END))
    .compile({ checkpointer: SqliteSaver.fromConnString(join(folder, 'langgraph.sqlite')) })
  const perform = (run) =>
    graph.invoke({ done: 0 }, { configurable: { thread_id: `${run}` }, recursionLimit: steps + 9 })
  return () => Promise.all(range(runs).map(perform))
}

/** Driven by `tick`, so that none of its one-second polling is counted. */
export async function openworkflow({ folder, runs, steps }) {
  const { OpenWorkflow } = await import('openworkflow')
  const { BackendSqlite } = await import('openworkflow/sqlite')
  const client = new OpenWorkflow({ backend: BackendSqlite.connect(join(folder, 'openworkflow.sqlite')) })
  let finished = 0
  const chain = client.defineWorkflow({ name: 'chain' }, async ({ step }) => {
    for (const index of range(steps)) await step.run({ name: `s${index}` }, () => null)
    finished++
  })
  const worker = client.newWorker({ concurrency: runs })
  return async () => {
    await Promise.all(range(runs).map(() => chain.run()))
    await worker.tick()
    while (finished < runs) await sleep(2)
  }
}
