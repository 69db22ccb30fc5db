import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import type { Span } from './span.ts'

// These read files, obey comments in the text, or report more than the secret. shapes.ts finds what they would.
const UNUSED_RULES = /-(gcp|filter-comments|basicauth|database-connection-string|privatekey)$/
// The first is no secret, and the second comes with the wrong range.
const UNUSED_MESSAGES = new Set(['AWSAccountID', 'AWSSecretAccessKey'])

let found: Span[] = []

// secretlint's runner is asynchronous, but its rules are not, and they need only this much of it.
const context = {
  createTranslator: () => (id: string) => id,
  report({ message, range }: { message: string; range: Span }) {
    if (!UNUSED_MESSAGES.has(message)) found.push(range)
  },
} as unknown as SecretLintRuleContext

const scanners = rules
  .filter(({ meta }) => !UNUSED_RULES.test(meta.id))
  .map((rule) => rule.create(context, { enableIDScanRule: true }))

/** Tokens in a format that some vendor issues. */
export function findVendorTokens(content: string): Span[] {
  found = []
  const source = { content, filePath: 'text' } as SecretLintSourceCode
  for (const scanner of scanners) void scanner.file?.(source)
  return found
}
