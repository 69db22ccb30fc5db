import { pluginBuild } from '@crystra/host-kit/build'
import { defineConfig } from 'tsup'

export default defineConfig([
  pluginBuild(['src/index.ts']),
  // For bundle-workflow.ts. As a browser's code, it cannot reach a Node built-in, which the sandbox lacks.
  {
    entry: ['src/workflow/index.ts'],
    outDir: 'dist/workflow',
    format: 'esm',
    platform: 'browser',
    removeNodeProtocol: false,
    target: 'es2024',
    metafile: true,
    minifyWhitespace: true,
    external: [/^@temporalio\//],
  },
])
