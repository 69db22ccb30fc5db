import type { ContentBlock, StreamChunk } from '@deepseek-ai/dsh-llm'

/** What a provider would stream for a message of these blocks. */
export async function* streamBlocks(blocks: ContentBlock[]): AsyncIterable<StreamChunk> {
  for (const [index, block] of blocks.entries()) {
    yield { type: 'block-start', index, blockType: block.type }
    yield { type: 'block-end', index, block }
  }
  yield { type: 'finish', reason: { kind: blocks.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop' } }
}

export async function* streamFailure(code: string, text: string): AsyncIterable<StreamChunk> {
  // A later DSH refuses a session with a failure that has no message.
  const message = text || 'It failed, and gave no reason.'
  yield { type: 'finish', reason: { kind: 'error', failure: { code, message } } }
}
