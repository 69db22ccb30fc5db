import type { Verb } from '../verb.ts'

// The compiler and the readers are loaded on demand, which every other verb is quicker for.

export const crystallize: Verb = {
  usage: 'crystallize',
  summary: "Learn workflows from the chores that this workspace's sessions repeat",
  flags: { '--from <file>': 'learn from JSON Lines of traces or chat messages instead' },
  run: async (front, _, { from }) => (await import('./crystallize.ts')).crystallize(front, from),
}

export const replay: Verb = {
  usage: 'replay <workflow>',
  summary: 'Check a workflow against the recorded turns, with no effects',
  run: async (front, target) => (await import('./replay.ts')).replay(front, target),
}
