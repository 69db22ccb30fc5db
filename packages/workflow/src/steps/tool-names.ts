/** The tools that need no DSH, each with the arguments that it cannot do without. */
export const FILE_TOOLS = {
  read: ['file_path'],
  write: ['file_path', 'content'],
  edit: ['file_path', 'old_string', 'new_string'],
  glob: ['pattern'],
  grep: ['pattern'],
} as const

export type FileToolName = keyof typeof FILE_TOOLS

export const isFileTool = (tool: string): tool is FileToolName => Object.hasOwn(FILE_TOOLS, tool)

/** Whether a call works on this machine's files, where a trial can really make it. */
export const isLocalTool = (tool: string): boolean => tool === 'bash' || isFileTool(tool)
