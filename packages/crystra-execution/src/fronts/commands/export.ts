import { resolve } from 'node:path'
import { showTime } from '@crystra/host-kit/clock'
import { expandHome } from '@crystra/host-kit/paths'
import type { Verb } from './verb.ts'

export const exportVerb: Verb = {
  usage: 'export <folder>',
  summary: 'Write tasks and workflows for a colleague to review in Studio, but not run',
  flags: {
    '--task <name...>': 'a task (default: every task and workflow)',
    '--workflow <name...>': 'a workflow',
    '--at <folder>': 'the absolute path that the folder will have where it is read',
    '--expires <duration>': 'how long it can be read (default: 7d)',
  },
  examples: ['export review --task ship --at /home/ada/review'],
  async run({ crystra, catalog, cwd }, folder, options) {
    const { exportForReview } = await import('../../authoring/export/export.ts')
    const data = exportForReview(crystra, catalog, resolve(cwd, expandHome(folder)), options)
    const keys = Object.entries(data.exploration).map(([key, value]) => `    ${key}: ${JSON.stringify(value)}`)
    return {
      data,
      text: [
        `# Wrote ${folder}, readable until ${showTime(data.expiresAt)}. The reader puts this in DSH's settings.yaml:`,
        'crystra-execution:',
        '  exploration:',
        ...keys,
      ].join('\n'),
    }
  },
}
