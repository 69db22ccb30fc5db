import type { Json } from '@crystra/host-kit/json'
import { expect, test } from 'vitest'
import { rehearse } from '../../library.ts'

const WORKFLOW = `name: invite
match: ['invite {who}']
inputs: { who: { type: string, format: word } }
steps:
  - { id: closed, file: closed.txt }
  - { require: '!steps.closed.exists', message: The list is closed. }
  - { change: guests.txt, edits: [{ insert: '\${{ inputs.who }}', at: sorted }] }`

test("a rehearsal looks at and changes a file through the world's own tools", async () => {
  const files = new Map([['guests.txt', 'al\r\ncy\r\n']])
  async function callTool(tool: string, args: Json): Promise<Json> {
    const { file_path: path, content } = args as { file_path: string; content: string }
    if (tool === 'write') files.set(path, content)
    return files.get(path) ?? Promise.reject(new Error(`cannot read "${path}": not found`))
  }
  const invite = () => rehearse(WORKFLOW, { request: 'invite bo', at: '2026-01-01T00:00:00Z', callTool })

  expect([await invite(), await invite()]).toEqual([{ status: 'succeeded' }, { status: 'failed' }])
  expect(files.get('guests.txt')).toBe('al\r\nbo\r\ncy\r\n')
})
