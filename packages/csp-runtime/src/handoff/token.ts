import { hash, type KeyObject, sign, verify } from 'node:crypto'
import { describeProblems, problemsIn } from '@crystra/host-kit/config'
import { messageOf } from '@crystra/host-kit/errors'
import canonicalize from 'canonicalize'
import { CSPError, parseJson } from '../format/json.ts'
import { type CSPState, type HandoffMode, MODES } from '../format/schema.ts'
import { requireValid } from '../format/validate.ts'
import type { States } from '../store.ts'
import { homeKey, isOwnKey, publicKeyOf, toPublicKey } from './keys.ts'

const MOST_TOKEN_BYTES = 2 ** 21

export interface HandoffOptions {
  /** These three default to the state's own, and the mode then to `transferable`. */
  mode?: HandoffMode
  continuation_prompt?: string
  required_capabilities?: string[]
  ttl_seconds?: number
  /** An Ed25519 private key. The default is that of the DSH home. */
  signingKey?: KeyObject
}

export interface HandoffToken {
  csp_handoff: '0.1'
  mode: HandoffMode
  continuation_prompt: string
  required_capabilities: string[]
  issued_at: string
  expires_at: string
  signer: string
  state: CSPState
  /** The SHA-256 of all the other fields but the signature, as canonical JSON (RFC 8785). */
  integrity: string
  /** Of the same bytes, in base64url. */
  signature: string
}

export interface VerifyOptions {
  /** Beside the DSH home's own. */
  trustedKeys?: string[]
  /** What the receiver can do. Without it, nothing is required of it. */
  capabilities?: string[]
  now?: Date
}

export type Verification =
  | { ok: true; skeleton: CSPState; mode: HandoffMode; signer: { key: string; trusted: boolean } }
  | {
      ok: false
      code: 'oversized' | 'malformed' | 'tampered' | 'bad-signature' | 'expired' | 'missing-capability'
      reason: string
    }

const STRING = { type: 'string' }
const TIME = { type: 'string', format: 'date-time' }
const FIELDS = {
  csp_handoff: { enum: ['0.1'] },
  mode: { enum: MODES },
  continuation_prompt: STRING,
  required_capabilities: { type: 'array', items: { ...STRING, minLength: 1 } },
  issued_at: TIME,
  expires_at: TIME,
  signer: { ...STRING, pattern: '^ed25519:[\\w-]{43}$', title: 'an Ed25519 key' },
  state: { type: 'object' },
  integrity: STRING,
  signature: STRING,
}

const signedBytes = (body: object): Buffer => Buffer.from(canonicalize(body) ?? '')
const integrityOf = (bytes: Buffer): string => `sha256:${hash('sha256', bytes)}`

function requireTokenShape(value: unknown): HandoffToken {
  const problems = problemsIn({ type: 'object', properties: FIELDS, required: Object.keys(FIELDS) }, value)
  if (problems.length > 0) throw new CSPError(describeProblems(problems))
  return value as HandoffToken
}

export function createHandoff(store: Pick<States, 'get'>, stateId: string, options: HandoffOptions = {}): HandoffToken {
  const state = store.get(stateId)
  if (!state) throw new CSPError(`There is no state "${stateId}". Check the id, or save the state first.`)
  const { ttl_seconds = 3600, signingKey = homeKey() } = options
  if (!(ttl_seconds > 0 && ttl_seconds < 1e10)) throw new CSPError('ttl_seconds must be a number of seconds above 0.')
  const now = Date.now()
  const body = {
    csp_handoff: '0.1',
    mode: options.mode ?? state.handoff?.mode ?? 'transferable',
    continuation_prompt: options.continuation_prompt ?? state.handoff?.continuation_prompt ?? '',
    required_capabilities: options.required_capabilities ?? state.handoff?.required_capabilities ?? [],
    issued_at: new Date(now).toISOString(),
    expires_at: new Date(now + ttl_seconds * 1000).toISOString(),
    signer: publicKeyOf(signingKey),
    state,
  }
  const bytes = signedBytes(body)
  const token = requireTokenShape({
    ...body,
    integrity: integrityOf(bytes),
    signature: sign(null, bytes, signingKey).toString('base64url'),
  })
  if (Buffer.byteLength(JSON.stringify(token, null, 2)) >= MOST_TOKEN_BYTES)
    throw new CSPError('The token would be over 2 MiB.')
  return token
}

/** The state as its receiver should hold it: whole, with no belief its own. */
export const asTransferred = (state: CSPState): CSPState => ({
  ...state,
  belief_set: state.belief_set.map((belief) => ({ ...belief, transferred: true })),
})

/** Never throws for a bad token. */
export function verifyHandoff(
  json: string,
  { trustedKeys = [], capabilities, now = new Date() }: VerifyOptions = {},
): Verification {
  const refuse = (code: Extract<Verification, { ok: false }>['code'], reason: string): Verification => ({
    ok: false,
    code,
    reason,
  })
  if (typeof json !== 'string') return refuse('malformed', 'The token must be given as JSON text.')
  if (Buffer.byteLength(json) > MOST_TOKEN_BYTES)
    return refuse('oversized', 'The token is oversized: it is over 2 MiB.')
  let token: HandoffToken
  try {
    token = requireTokenShape(parseJson(json))
    const { integrity, signature, ...body } = token
    const bytes = signedBytes(body)
    if (integrityOf(bytes) !== integrity)
      return refuse('tampered', 'The token was tampered with: its content does not match its integrity hash.')
    if (!verify(null, bytes, toPublicKey(token.signer), Buffer.from(signature, 'base64url')))
      return refuse('bad-signature', "The token was tampered with: its signature is not its signer's.")
    requireValid(token.state)
  } catch (error) {
    return refuse('malformed', `That is not a handoff token: ${messageOf(error)}.`)
  }
  const { mode, continuation_prompt, required_capabilities, expires_at, signer, state } = token
  if (!(now.getTime() < Date.parse(expires_at))) return refuse('expired', `The token expired at ${expires_at}.`)
  const missing = capabilities ? required_capabilities.filter((each) => !capabilities.includes(each)) : []
  if (missing.length > 0)
    return refuse('missing-capability', `The task needs capabilities that are missing here: ${missing.join(', ')}.`)
  const skeleton = {
    ...asTransferred(state),
    handoff: { ...state.handoff, mode, continuation_prompt, required_capabilities },
  }
  return {
    ok: true,
    skeleton,
    mode,
    signer: { key: signer, trusted: trustedKeys.includes(signer) || isOwnKey(signer) },
  }
}
