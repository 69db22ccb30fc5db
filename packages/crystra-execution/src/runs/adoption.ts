// Adopting a workflow lets it answer chat, and lets the model run it without asking.
import { hostsOf } from '@crystra/workflow/language/bundle'
import { skeleton } from '@crystra/workflow/language/match/fold'
import { parsePhrase } from '@crystra/workflow/language/match/phrase'
import { notePath } from '../store/folders.ts'
import type { Manifest } from '../store/manifests.ts'
import { journalIfAny, journalOf } from '../store/open.ts'
import type { Catalog } from './catalog/catalog.ts'
import { currentVersion } from './catalog/current-version.ts'
import type { Crystra } from './crystra.ts'
import { personName } from './driver/decisions.ts'

/** Adopts this exact version, in the name of the person at this machine. */
export function adoptWorkflow(crystra: Crystra, workspace: string, manifest: Manifest): void {
  journalOf(crystra).adoptions.adopt(workspace, manifest, personName())
  notePath(crystra.folder, workspace)
}

/** Takes an adoption back. It returns false when the workflow was not adopted. */
export function revokeAdoption(crystra: Crystra, workspace: string, name: string): boolean {
  return journalIfAny(crystra)?.adoptions.revoke(workspace, name) ?? false
}

/** Names every workflow that has an adoption, even one whose file has changed since. */
export function adoptedNames(crystra: Crystra, workspace: string): Set<string> {
  return new Set(
    journalIfAny(crystra)
      ?.adoptions.list(workspace)
      .map(({ name }) => name),
  )
}

/** Whether a workflow is adopted and still there, but is no longer the version that was adopted. */
export function hasChanged(crystra: Crystra, catalog: Catalog, name: string): boolean {
  const adopted = journalIfAny(crystra)?.adoptions.digestOf(catalog.workspace, name)
  return adopted !== undefined && catalog.names().includes(name) && currentVersion(catalog, name).digest !== adopted
}

/** Gives the version of a workflow that was adopted, if one was. */
export function adoptedManifest(crystra: Crystra, workspace: string, name: string): Manifest | undefined {
  const digest = journalIfAny(crystra)?.adoptions.digestOf(workspace, name)
  return digest === undefined ? undefined : journalOf(crystra).manifest(digest)
}

/** The hosts that a run's workflow declares. They are open to it only while that very version is adopted. */
export interface RunGrant {
  workflow: string
  hosts: string[]
  isAdopted(): boolean
}

/** There is none for a run that this store does not know, as on a worker of another machine. */
export function grantOf(crystra: Crystra, id: string): RunGrant | undefined {
  const journal = journalIfAny(crystra)
  const run = journal?.runs.find(id)
  if (!journal || !run) return undefined
  const { workspace, workflow, digest } = run
  return {
    workflow,
    hosts: hostsOf(journal.manifest(digest).bundle),
    isAdopted: () => journalIfAny(crystra)?.adoptions.digestOf(workspace, workflow) === digest,
  }
}

/** Tells a person which hosts they open by adopting. A workflow with none gives no sentence. */
export function describeHosts(hosts: string[] = []): string[] {
  return hosts.length > 0
    ? [`Once it is adopted, its commands reach these hosts without asking: ${hosts.join(', ')}`]
    : []
}

/** A phrase as the matcher sees it, whatever its slots are called. */
function outline(phrase: string): string {
  return JSON.stringify(parsePhrase(phrase).parts.map((part) => (part.kind === 'slot' ? null : skeleton(part.text))))
}

/** Names the other adopted workflows that have one of these phrases. */
export function rivalsOf(crystra: Crystra, catalog: Catalog, name: string, phrases: string[]): string[] {
  const outlines = new Set(phrases.map(outline))
  const others = new Set(catalog.names().filter((other) => other !== name))
  return (journalIfAny(crystra)?.adoptions.list(catalog.workspace) ?? [])
    .filter((other) => others.has(other.name) && other.phrases.some((phrase) => outlines.has(outline(phrase))))
    .map((other) => other.name)
}
