import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [
  pluginBuild(['src/index.ts', 'src/plugin.ts'], ['src/bin.ts']),
  browserBuild('@crystra/csp-runtime', 'src/browser/client.ts'),
]
