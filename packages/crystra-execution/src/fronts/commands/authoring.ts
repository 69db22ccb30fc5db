import { UsageError } from '@crystra/host-kit/errors'
import { indent, plural, table } from '@crystra/host-kit/text'
import { type Catalog, isWorkflowName, type WorkflowSource } from '../../runs/catalog/catalog.ts'
import { loadManifest, type Manifest, manifestOf } from '../../runs/catalog/manifest.ts'
import { createWorkflowFile } from '../../runs/new-workflow.ts'
import { type ReadyListing, readyNotCopied, requireReady } from '../../runs/ready-made.ts'
import { toMermaid } from '@crystra/workflow/language/graph'
import { formatProblem, InvalidFileError, type Problem } from '@crystra/workflow/language/problem'
import { oneLine } from './format.ts'
import { pathOfTarget } from './target.ts'
import { EXIT, type Verb } from './verb.ts'

const USE_COLUMNS = ['HITS', 'HAND-BACKS', 'CALLS SAVED', 'TOKENS SAVED']
const SAVINGS_NOTE = '\n\nEach hit saves what the agent spent on that chore. The cost of runs and drafts is subtracted.'

function describeReady(ready: ReadyListing[], program: string): string {
  if (ready.length === 0) return ''
  const rows = ready.map(({ name, description }) => [name, description])
  return `${table([['READY-MADE', 'DESCRIPTION'], ...rows])}\n\nRead one and take it with: ${program} adopt NAME`
}

export const list: Verb = {
  usage: 'list',
  summary: 'List the workflows, and which are adopted',
  flags: { '--ready': 'list only the ready-made workflows that are not copied yet' },
  run({ crystra, catalog, program }, _, options) {
    const listings = crystra.list(catalog)
    const ready = readyNotCopied(listings)
    const offered = describeReady(ready, program)
    if (options.ready) return { data: ready, text: offered || 'Every ready-made workflow has been copied.' }
    if (listings.length === 0)
      return { data: [], text: `No workflows yet. Make one with: ${program} new NAME\n\n${offered}` }
    const showsUse = listings.some(
      ({ hits, handBacks, modelCallsSaved }) => hits + handBacks > 0 || modelCallsSaved !== null,
    )
    const rows = listings.map((listing) => {
      const { hits, handBacks, modelCallsSaved, tokensSaved } = listing
      const use = showsUse ? [hits, handBacks, modelCallsSaved, tokensSaved].map((count) => `${count ?? '-'}`) : []
      if (listing.state === 'invalid') return [listing.name, listing.state, ...use]
      const inputs = Object.entries(listing.inputs).map(([name, schema]) => ('default' in schema ? `[${name}]` : name))
      return [listing.name, listing.state, ...use, inputs.join(' '), oneLine(listing.description)]
    })
    const errors = listings.flatMap((listing) => (listing.state === 'invalid' ? listing.error : []))
    const head = ['WORKFLOW', 'STATE', ...(showsUse ? USE_COLUMNS : []), 'INPUTS', 'DESCRIPTION']
    const hasSavings = listings.some(({ modelCallsSaved }) => modelCallsSaved !== null)
    return {
      data: listings,
      text: table([head, ...rows]) + (hasSavings ? SAVINGS_NOTE : '') + (offered && `\n\n${offered}`),
      remark: errors.join('\n'),
    }
  },
}

export const validate: Verb = {
  usage: 'validate [workflow]',
  summary: 'Check one workflow, by name or file, or all of them',
  run(front, target) {
    const { catalog } = front
    const locators = target
      ? [() => pathOfTarget(front, target)]
      : catalog.names().map((name) => () => catalog.pathOf(name))
    const found = locators.flatMap((locate): Problem[] => {
      try {
        loadManifest(catalog, locate())
        return []
      } catch (error) {
        if (error instanceof InvalidFileError) return error.problems
        throw error
      }
    })
    // A broken workflow is found again through each one that calls it.
    const problems = new Map(found.map((problem) => [formatProblem(problem), problem]))
    const data = { valid: problems.size === 0, checked: locators.length, problems: [...problems.values()] }
    if (data.valid) return { data, text: `${plural(locators.length, 'workflow')} checked, no problems.` }
    return {
      data,
      text: '',
      remark: [...problems.keys(), `${plural(problems.size, 'problem')}.`].join('\n'),
      code: EXIT.badCall,
    }
  },
}

/** A workflow is drawn even when something that it depends on is missing. Each of its calls is then one box. */
function calledBy(catalog: Catalog, source: WorkflowSource): Manifest['bundle']['workflows'] {
  try {
    return manifestOf(catalog, source).bundle.workflows
  } catch (error) {
    if (error instanceof InvalidFileError) return {}
    throw error
  }
}

export const graph: Verb = {
  usage: 'graph <workflow>',
  summary: "Print a workflow's steps as a Mermaid flowchart",
  run(front, target) {
    const source = front.catalog.read(pathOfTarget(front, target))
    const { file } = source
    const mermaid = toMermaid(file, calledBy(front.catalog, source))
    return { data: { workflow: file.name, mermaid }, text: mermaid }
  },
}

const starter = (name: string): string => `name: ${JSON.stringify(name)}
description: Say what this chore is
# Once the workflow is adopted, this chat message runs it with no model call.
match:
  - ${JSON.stringify(`${name} for {who}`)}
inputs:
  who: { type: string, default: world }
steps:
  - id: greet
    run: echo Hello, \${{ inputs.who }}
    effect: read
outputs:
  greeting: \${{ steps.greet.stdout }}
reply: \${{ outputs.greeting }}
`

export const create: Verb = {
  usage: 'new [name]',
  summary: 'Write a small workflow to start from, or copy a ready-made one',
  flags: { '--from <ready-made>': 'copy this one, under its own name unless you give another' },
  examples: ['new greet', 'new --from commit', 'new ship --from commit-and-push'],
  async run({ crystra, catalog, program }, given, { from }) {
    const ready = from === undefined ? undefined : requireReady(from)
    const name = given || ready?.name
    if (!name) throw new UsageError(`Give the new workflow a name: ${program} new NAME`)
    if (!isWorkflowName(name) || name.length > 100)
      throw new UsageError(`"${name}" is not a name. Use up to 100 letters, digits, "-" and "_".`)
    const existing = catalog.find(name)
    if (existing) throw new UsageError(`${catalog.show(existing)} already exists.`)
    const { keepEditorSchema, SCHEMA_LINE } = await import('../../runs/catalog/editor-schema.ts')
    const path = createWorkflowFile(crystra, catalog, name, SCHEMA_LINE + (ready?.textAs(name) ?? starter(name)))
    const remark = keepEditorSchema(catalog)
    const next = indent(`${program} run ${name}\n${program} adopt ${name}`)
    return {
      data: { name, file: catalog.show(path) },
      text: `Wrote ${catalog.show(path)}. ${ready ? 'Read' : 'Edit'} it, then:\n${next}`,
      remark,
    }
  },
}
