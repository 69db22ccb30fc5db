import { HOST_PATTERN } from '@crystra/host-kit/hosts'
import * as Type from 'typebox'
import { count, flag, section } from './keys.ts'

export const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const
export const DOMAIN = Type.String({
  title: 'a host name such as example.com, *.example.com, localhost:5432 or package-registries, with no https://',
  pattern: HOST_PATTERN,
})

const action = Type.Enum(['allow', 'ask', 'deny'])
const trimmed = Type.String({ title: 'a text with no space around it', pattern: '^\\S(.*\\S)?$' })
const rules = <Keys extends Type.TProperties>(keys: Keys): Type.TArray<Type.TObject<Keys>> =>
  Type.Array(Type.Object(keys, { additionalProperties: false }), { default: [] })
const folders = (description: string): Type.TArray<Type.TString> =>
  Type.Array(Type.String({ title: 'an absolute path', pattern: '^(/|~/|[A-Za-z]:)' }), { default: [], description })

export const sandbox = section({
  mode: Type.Enum(MODES, { default: 'workspace-write' }),
  approval: Type.Enum(['ask', 'never'], {
    default: 'ask',
    description: 'With "never", what would be asked is denied.',
  }),
  rules: section({
    files: rules({
      pattern: trimmed,
      read: Type.Optional(action),
      write: Type.Optional(action),
      delete: Type.Optional(action),
    }),
    commands: rules({ prefix: trimmed, action }),
    network: rules({ domain: DOMAIN, action }),
  }),
  networkDefault: Type.Enum(['deny', 'allow'], { default: 'deny', description: 'For a domain that no rule names.' }),
  toolControl: Type.Record(Type.String(), Type.Boolean(), { default: {}, description: 'False switches a tool off.' }),
  writableRoots: folders('More folders that commands may write, such as package caches.'),
  workspaceTrust: flag(false, 'A workspace is read-only until it is trusted.'),
  trustedRoots: folders('The trusted folders, with all inside them.'),
  shell: Type.Enum(['pwsh', 'bash'], { default: 'pwsh', description: 'On Windows, the one shell tool that may run.' }),
  backupEnabled: flag(true, 'Keep a copy of a file before it is changed.'),
  deletionProtection: flag(true, 'Keep a copy of a file before it is deleted.'),
  backupMaxMb: count(512, 1, 1e6, 'The room for those copies. The oldest turns go first.'),
  injectionGuard: flag(true, 'Hold a result that seems to instruct the model until the user confirms.'),
  sensitiveProtection: flag(true, 'Redact secrets from requests and session logs.'),
  unredactedPaths: Type.Array(trimmed, {
    default: [],
    description: 'Patterns, as in file rules, of files whose secrets the model may see, such as test fixtures.',
  }),
})
