import { expect, test } from 'vitest'
import { MANIFEST_SCHEMA } from './schema.ts'

test('composition.schema.json is current', async () => {
  await expect(`${JSON.stringify(MANIFEST_SCHEMA, null, 2)}\n`).toMatchFileSnapshot('../composition.schema.json')
})
