/** The commands whose results the browser half shows. */
export const VIEWED_COMMANDS = [
  'health',
  'config',
  'metrics',
  'audit_logs',
  'fastpath',
  'ptc',
  'isolation',
  'sandbox',
  'undo',
  'registry_tools',
  'registry_templates',
  'registry_workspaces',
].map((name) => `runtime_kit_${name}`)
