import { browserBuild, pluginBuild } from '@crystra/host-kit/build'

export default [pluginBuild(['src/index.ts'], ['src/compile-cache.ts']), browserBuild('dsh-crystra', 'src/client.ts')]
