import { pluginBuild } from '@crystra/host-kit/build'

export default pluginBuild(['src/index.ts'], ['src/compile-cache.ts'])
