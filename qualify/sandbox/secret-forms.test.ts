// Each file of forms was written by a model that had not seen the rules. The secrets are made up.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { redact } from '../../packages/host-kit/src/redaction/index.ts'

interface Form {
  text: string
  secret: string
}

const formsIn = (name: string): { secrets: Form[]; harmless: string[] } =>
  JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'))
const PIECE = 6

/** A secret leaks if six of its characters in a row are left, which the rest of the text does not hold. */
function leaks({ text, secret }: Form): boolean {
  const [shown, rest] = [redact(text), text.replaceAll(secret, '\n')]
  const pieces = Array.from({ length: secret.length - PIECE + 1 }, (_, at) => secret.slice(at, at + PIECE))
  return shown.includes(secret) || pieces.some((piece) => shown.includes(piece) && !rest.includes(piece))
}

test.each([
  ['secret-forms.json', 104],
  ['more-secret-forms.json', 100],
])('the secrets in %s are hidden, and the harmless texts are not', (name, fewest) => {
  const { secrets, harmless } = formsIn(name)
  const hidden = secrets.filter((form) => !leaks(form)).length
  const changed = harmless.filter((text) => redact(text) !== text).length
  console.log(`Hidden: ${hidden} of ${secrets.length}. Harmless texts changed: ${changed} of ${harmless.length}.`)

  expect(hidden).toBeGreaterThanOrEqual(fewest)
  expect(changed).toBe(0)
})
