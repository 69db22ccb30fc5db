import { UsageError } from '@crystra/host-kit/errors'
import { indent } from '@crystra/host-kit/text'
import { hostsOf, workflowIn } from '@crystra/workflow/language/bundle'
import { untriedOf } from '../../learning/untried.ts'
import { adoptWorkflow, describeHosts, revokeAdoption, rivalsOf } from '../../runs/adoption.ts'
import { loadManifest, type Manifest } from '../../runs/catalog/manifest.ts'
import { adoptReady, previewReady } from '../../runs/ready-made.ts'
import { describeUntried } from './describe-learning.ts'
import type { Front } from './front.ts'
import { EXIT, type Result, type Verb } from './verb.ts'

export const adopt: Verb = {
  usage: 'adopt <name>',
  summary: 'Let a workflow, or its new version, answer chat in this workspace',
  flags: {
    '-y, --yes': 'do not ask',
    '--revoke': 'take the adoption back',
    '--decline': 'keep the workflow as it is, and decline its new version',
    '--new-version': 'adopt the new version even if you declined it or edited the file, of which a copy is kept',
  },
  needsPerson: () => true,
  async run(front, name, { yes, revoke, decline, newVersion }) {
    const { crystra, catalog } = front
    if ([revoke, decline, newVersion].filter(Boolean).length > 1)
      throw new UsageError('Give only one of --revoke, --decline and --new-version.')
    if (revoke) {
      if (!revokeAdoption(crystra, catalog.workspace, name)) throw new UsageError(`"${name}" is not adopted here.`)
      return { data: { name, adopted: false }, text: `${name} is no longer adopted.` }
    }
    const readyMade = previewReady(catalog, name)
    const manifest = readyMade ?? loadManifest(catalog, catalog.pathOf(name))
    // These are loaded on demand, so that every other verb starts faster.
    const version = readyMade
      ? undefined
      : (await import('../../learning/versions.ts')).newVersionOf(crystra, catalog, manifest)
    if (!version && (decline || newVersion))
      throw new UsageError(`${name} has no new version. "${front.program} crystallize" learns one from later turns.`)
    const isWaiting = version?.isDeclined === false
    if (version && (decline || newVersion || (isWaiting && !version.isEdited))) {
      const verbs = await import('./adopt-version.ts')
      const outcome = decline ? verbs.decline(front, name) : await verbs.adoptVersion(front, version, yes)
      if (typeof outcome !== 'string') return outcome
      const { data, text, remark } = adopted(front, version.manifest, version.untried, yes)
      return { data: { ...Object(data), diff: version.diff }, text: outcome + text, remark }
    }
    if (isWaiting)
      front.tell(`This is your own file. ${name} also has a new version: ${front.program} adopt ${name} --new-version`)

    const question = `${readyMade ? `Copy the ready-made ${name} here, and adopt it` : `Adopt ${name}`}? Chat messages and the model can then run it without asking.`
    const untried = untriedOf(crystra, catalog.workspace, workflowIn(manifest.bundle))
    const isAgreed =
      yes ??
      (await front.confirm(
        question,
        [describeManifest(manifest), ...describeUntried(untried), ...describeHosts(hostsOf(manifest.bundle))].join(
          '\n\n',
        ),
      ))
    if (isAgreed === undefined)
      throw new UsageError(
        `Nobody confirmed it. ${readyMade ? `Copy it with "${front.program} new --from ${name}" and read it` : 'Read the file'}, then: ${front.program} adopt ${name} --yes`,
      )
    if (!isAgreed) return { data: { name, adopted: false }, text: '', remark: 'Not adopted.', code: EXIT.failed }

    // What was shown is what is adopted, even if the file has changed since.
    if (readyMade) front.tell(`Wrote ${adoptReady(crystra, catalog, readyMade)}.`)
    else adoptWorkflow(crystra, catalog.workspace, manifest)
    return adopted(front, manifest, untried, yes)
  },
}

/** Says what an adopted workflow answers. Someone who was not asked has not yet been told what is untried. */
function adopted(front: Front, manifest: Manifest, untried: string[], yes: boolean | undefined): Result {
  const { crystra, catalog } = front
  const name = manifest.bundle.main
  const { match = [] } = workflowIn(manifest.bundle)
  const phrases =
    match.length > 0
      ? ` It answers:\n${indent(match.join('\n'))}`
      : ' The model, a git hook and MCP clients can run it. No message does, since it has no "match" phrases.'
  const rivals = rivalsOf(crystra, catalog, name, match)
  const warnings = rivals.map(
    (rival) =>
      `Warning: ${rival} is adopted with the same phrase, and a message that both claim goes to the model.\n` +
      `To keep only ${name}: ${front.program} adopt ${rival} --revoke`,
  )
  return {
    data: { name, adopted: true, digest: manifest.digest, match, rivals, untried, network: hostsOf(manifest.bundle) },
    text: [`Adopted ${name}.${phrases}`, ...describeHosts(hostsOf(manifest.bundle))].join('\n'),
    remark: [...(yes ? untried : []), ...warnings].join('\n'),
  }
}

export function describeManifest({ sources, files, bundle }: Manifest): string {
  const resources = files
    .filter(({ kind }) => kind === 'resource')
    .map(({ path, sha256 }) => `# resource ${path}, SHA-256 ${sha256}`)
  const roles = Object.entries(bundle.roles).map(
    ([role, { provider, model }]) => `# role ${role}: ${provider}, ${model}`,
  )
  return [
    Object.values(sources)
      .map((text) => text.trimEnd())
      .join('\n---\n'),
    ...resources,
    ...roles,
  ].join('\n')
}
