import { showCommand } from '../language/shell/script.ts'
import type { Request } from './protocol.ts'

/** A request as a person would read it, whole. */
export function describeRequest(request: Request): string {
  if (request.kind === 'run') return showCommand(request.command).trim()
  if (request.kind === 'file') return `file ${request.path}`
  if (request.kind === 'change') return `change ${request.path} ${JSON.stringify(request.edits)}`
  return request.kind === 'tool' ? `${request.tool} ${JSON.stringify(request.args)}` : request.prompt
}
