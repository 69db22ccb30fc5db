import { expect, test } from 'vitest'
import { WORKFLOW_SCHEMA } from '@crystra/workflow/language/schema'

test('the published JSON Schema is the one that validation uses (vitest -u rewrites it)', async () => {
  await expect(`${JSON.stringify(WORKFLOW_SCHEMA, null, 2)}\n`).toMatchFileSnapshot('../workflow.schema.json')
})
