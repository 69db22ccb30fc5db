import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [pluginBuild(['src/index.ts']), browserBuild('@crystra/work-charter', 'src/browser/client.ts')]
