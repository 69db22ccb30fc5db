import { oneOf } from '@crystra/host-kit/arguments'
import { EXIT, type Verb } from './verb.ts'

export const services: Verb = {
  usage: 'services <start|stop|status>',
  summary: 'Manage Temporal, PostgreSQL and a trace viewer in Docker; stop keeps their data',
  needsPerson: () => true,
  async run({ crystra }, given) {
    const action = oneOf('The action', given, ['start', 'stop', 'status'])
    const data = await (await import('../installation/compose.ts')).manageServices(crystra.folder, action)
    const { status, detail, cure } = data
    const isAsAsked = status === (action === 'stop' ? 'STOPPED' : 'READY')
    return {
      data,
      text: [status, detail, cure && `Cure: ${cure}`].filter(Boolean).join('\n'),
      code: isAsAsked ? EXIT.succeeded : EXIT.failed,
    }
  },
}
