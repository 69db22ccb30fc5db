import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [pluginBuild(['src/index.ts']), browserBuild('@crystra/session-coordinator', 'src/browser/client.ts')]
