/** Settings with nearly every key given. */
export const EXAMPLE = {
  context: {
    maxReturnBytes: 4096,
    fieldsProjection: true,
    prunerEnabled: true,
    compactionEnabled: true,
    lazyLoadTools: true,
  },
  loop: {
    preset: 'code',
    disabledLayers: ['plan', 'todo', 'goal', 'subagent'],
    maxParallelToolCalls: 8,
    enableCustomLoop: false,
  },
  sandbox: {
    mode: 'workspace-write',
    approval: 'ask',
    rules: {
      files: [{ pattern: '**/*.secret', read: 'deny', write: 'deny', delete: 'deny' }],
      commands: [{ prefix: 'rm -rf', action: 'ask' }],
      network: [{ domain: 'api.github.com', action: 'allow' }],
    },
    networkDefault: 'deny',
    backupEnabled: true,
    deletionProtection: true,
    injectionGuard: true,
    sensitiveProtection: true,
    shell: 'pwsh',
    workspaceTrust: false,
    toolControl: { dangerous_tool: false },
  },
  audit: { mode: 'append-only', desensitize: true, exportable: true, retentionDays: 90 },
}
