// Continues a task in LangGraph, and writes the result back as a state: node langgraph.mjs IN.csp.json OUT.csp.json
// It needs @langchain/langgraph and @langchain/core beside this package.
import { readFileSync, writeFileSync } from 'node:fs'
import { cspFromGeneric, cspToGeneric } from '@crystra/csp-runtime'
import { Annotation, END, START, StateGraph } from '@langchain/langgraph'

/** Put your agent here. It gets the step and what has been ruled out, and gives what it found. */
async function work(step, rejected) {
  return `The example visited "${step.action}", knowing of ${rejected.length} rejected paths.`
}

function nextStep({ steps }) {
  const isOpen = ({ status }) => status === 'pending' || status === 'in_progress'
  return steps.find(
    (step) => isOpen(step) && !steps.some((other) => isOpen(other) && step.depends_on?.includes(other.id)),
  )
}

async function takeStep({ plan, decisions }) {
  const step = nextStep(plan)
  const proposition = await work(
    step,
    decisions.flatMap((decision) => decision.alternatives_considered),
  )
  return {
    plan: { ...plan, steps: plan.steps.map((each) => (each === step ? { ...each, status: 'done' } : each)) },
    beliefs: [{ id: `langgraph-${step.id}`, proposition, confidence: 1, evidence: [step.id] }],
  }
}

const route = ({ plan }) => (nextStep(plan) ? 'takeStep' : END)
const Task = Annotation.Root({
  plan: Annotation(),
  decisions: Annotation(),
  beliefs: Annotation({ reducer: (known, found) => [...known, ...found], default: () => [] }),
})
const graph = new StateGraph(Task)
  .addNode('takeStep', takeStep)
  .addConditionalEdges(START, route)
  .addConditionalEdges('takeStep', route)
  .compile()

const [from, to] = process.argv.slice(2)
const task = cspToGeneric(JSON.parse(readFileSync(from, 'utf8')))
const { plan, decisions, beliefs } = task
const result = await graph.invoke({ plan, decisions, beliefs }, { recursionLimit: plan.steps.length + 2 })
const metadata = { ...task.metadata, agent: { id: 'example', framework: 'langgraph' } }
writeFileSync(
  to,
  JSON.stringify(cspFromGeneric({ ...task, ...result, metadata, handoff: { mode: 'final' } }), null, 2),
  { flag: 'wx' },
)
