// Builds the workflow as Temporal's sandbox loads it, so that no worker has to.
import { rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker'

const { code } = await bundleWorkflowCode({
  workflowsPath: join(import.meta.dirname, 'dist/workflow/index.js'),
  logger: new DefaultLogger('ERROR'),
})

// The same bytes from any checkout. The worker insists on a source map, so it gets one that names no folder.
const map = Buffer.from(
  JSON.stringify({ version: 3, file: 'workflow-bundle.js', sources: [], names: [], mappings: '' }),
).toString('base64')
const body = code
  .slice(0, code.lastIndexOf('//# sourceMappingURL='))
  .replaceAll(resolve(import.meta.dirname, '../..'), '')
writeFileSync(
  join(import.meta.dirname, 'dist/workflow-bundle.js'),
  `${body}//# sourceMappingURL=data:application/json;charset=utf-8;base64,${map}`,
)
rmSync(join(import.meta.dirname, 'dist/workflow/index.js'))
