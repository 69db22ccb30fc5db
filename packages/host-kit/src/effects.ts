import { isReadOnly } from '@crystra/shell/read-only'
import { isObject, type Json } from './json.ts'

const READING_TOOLS = new Set(
  `read read_image glob grep lsp web_search web_fetch job_list job_output terminal_list terminal_read schedule_list
  list_agents get_goal session_search session_trace session_event_read session_event_search
  session_event_trace`.split(/\s+/),
)

/** A read is a call that is known to change nothing. */
export function effectOf(tool: string, args: Json): 'read' | 'write' {
  return isRead(tool, args) ? 'read' : 'write'
}

function isRead(tool: string, args: Json): boolean {
  if (READING_TOOLS.has(tool)) return true
  if (!isObject(args)) return false
  if (tool === 'str_replace_editor') return args.command === 'view'
  return tool === 'bash' && typeof args.command === 'string' && !args.run_in_background && isReadOnly(args.command)
}
