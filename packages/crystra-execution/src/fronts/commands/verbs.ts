import type { Verb } from './verb.ts'

/** Each first word of a command line, in the order of the help, with how to load its verb or its group of verbs. */
const VERBS: Record<string, () => Promise<Verb | Verb[]>> = {
  run: async () => (await import('./running.ts')).run,
  list: async () => (await import('./authoring.ts')).list,
  validate: async () => (await import('./authoring.ts')).validate,
  graph: async () => (await import('./authoring.ts')).graph,
  new: async () => (await import('./authoring.ts')).create,
  adopt: async () => (await import('./adopt.ts')).adopt,
  crystallize: async () => (await import('./learning.ts')).crystallize,
  offers: async () => (await import('./offers.ts')).offers,
  replay: async () => (await import('./learning.ts')).replay,
  runs: async () => (await import('./history.ts')).runs,
  status: async () => (await import('./history.ts')).status,
  logs: async () => (await import('./logs.ts')).logs,
  resume: async () => (await import('./running.ts')).resume,
  rerun: async () => (await import('./rerun.ts')).rerun,
  approve: async () => (await import('./running.ts')).approve,
  reject: async () => (await import('./running.ts')).reject,
  cancel: async () => (await import('./running.ts')).cancel,
  prune: async () => (await import('./history.ts')).prune,
  relocate: async () => (await import('./relocate.ts')).relocate,
  task: async () => (await import('./tasks.ts')).taskVerbs,
  export: async () => (await import('./export.ts')).exportVerb,
  setup: async () => (await import('./setup.ts')).setup,
  doctor: async () => (await import('./doctor.ts')).doctor,
  completion: async () => (await import('./completion/scripts.ts')).completion,
  services: async () => (await import('./services.ts')).services,
  mcp: async () => (await import('./mcp.ts')).mcp,
  worker: async () => (await import('./worker.ts')).worker,
}

/** Loads only what the first word names, so that a call starts fast. The help and a mistyped word need every verb. */
export async function loadVerbs(firstWord?: string): Promise<Verb[]> {
  const named = Object.entries(VERBS).find(([word]) => word === firstWord)
  const loaders = named ? [named[1]] : Object.values(VERBS)
  return (await Promise.all(loaders.map((load) => load()))).flat()
}
