// How a workflow is described to an MCP client.
import { sha256 } from '@crystra/host-kit/files'
import { isObject, type Json, type JsonObject, mapValues } from '@crystra/host-kit/json'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { onlyReads, touchesOnlyFiles } from '@crystra/workflow/language/reach'
import type { Tool } from '@modelcontextprotocol/server'

/** The protocol allows more, but many clients pass the name on to a model provider that does not. */
const PORTABLE_NAME = /^[\w-]{1,64}$/

const TEXTS = { type: 'array', items: { type: 'string' } }

/** The keys of `resultOf`. Which of them a result has depends on how the run stands. */
const OUTCOME_SCHEMA = {
  type: 'object' as const,
  properties: {
    id: { type: 'string', description: "The run's id." },
    workflow: { type: 'string' },
    status: { type: 'string', description: 'The work is done only when this is "succeeded".' },
    outputs: { description: "The workflow's outputs." },
    reply: { description: "The workflow's reply, or null." },
    error: { description: 'Why the run stopped, or null.' },
    next: { type: 'string', description: 'What to do now.' },
    userCanType: { ...TEXTS, description: 'The commands by which the user, and nobody else, goes on with the run.' },
    done: TEXTS,
    mayBePartlyDone: TEXTS,
    notDone: TEXTS,
    putBack: TEXTS,
    notPutBack: TEXTS,
    refsChanged: TEXTS,
  },
  required: ['id', 'workflow', 'status'],
}

/** A workflow's name cannot begin with "_", so a name that was made portable is no other workflow's. */
export function toolNameOf(workflow: string): string {
  if (PORTABLE_NAME.test(workflow)) return workflow
  const readable = workflow.normalize('NFKD').replace(/[^\w-]/g, '')
  return `_${readable.slice(0, 40) || 'workflow'}_${sha256(workflow.normalize()).slice(0, 10)}`
}

/** In a workflow each input's schema is a document of its own, so its references have to follow it into the tool's. */
function nested(schema: JsonObject, input: string): JsonObject {
  const { $schema: _draft, ...rest } = schema
  function repoint(value: Json): Json {
    if (Array.isArray(value)) return value.map(repoint)
    if (!isObject(value) || typeof value.$id === 'string') return value
    return mapValues(value, (each, key) =>
      key === '$ref' && typeof each === 'string'
        ? each.replace(/^#(?=\/|$)/, `#/properties/${encodeURIComponent(input)}`)
        : repoint(each),
    )
  }
  return repoint(rest) as JsonObject
}

export function toolOf(bundle: Bundle): Tool {
  const { name, description = `Runs the workflow "${name}".`, inputs = {} } = workflowIn(bundle)
  const isReadOnly = onlyReads(bundle)
  return {
    name: toolNameOf(name),
    title: name,
    description: toolNameOf(name) === name ? description : `${name}: ${description}`,
    inputSchema: {
      type: 'object',
      properties: mapValues(inputs, nested),
      required: Object.keys(inputs).filter((input) => inputs[input]?.default === undefined),
      additionalProperties: false,
    },
    outputSchema: OUTCOME_SCHEMA,
    annotations: {
      readOnlyHint: isReadOnly,
      destructiveHint: !isReadOnly,
      idempotentHint: isReadOnly,
      openWorldHint: !touchesOnlyFiles(bundle),
    },
  }
}
