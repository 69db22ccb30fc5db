// secret-forms.json was written by a model that had not seen the rules. Its secrets are made up.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { redact } from '../../packages/host-kit/src/redaction/index.ts'

interface Form {
  text: string
  secret: string
}

const { secrets, harmless }: { secrets: Form[]; harmless: string[] } = JSON.parse(
  readFileSync(new URL('secret-forms.json', import.meta.url), 'utf8'),
)
const PIECE = 6

/** A secret leaks if six of its characters in a row are left, which the rest of the text does not hold. */
function leaks({ text, secret }: Form): boolean {
  const [shown, rest] = [redact(text), text.replaceAll(secret, '\n')]
  const pieces = Array.from({ length: secret.length - PIECE + 1 }, (_, at) => secret.slice(at, at + PIECE))
  return shown.includes(secret) || pieces.some((piece) => shown.includes(piece) && !rest.includes(piece))
}

test('most secrets in forms that the rules were not written for are hidden, and few harmless texts are', () => {
  const hidden = secrets.filter((form) => !leaks(form)).length
  const changed = harmless.filter((text) => redact(text) !== text).length
  console.log(`Hidden: ${hidden} of ${secrets.length}. Harmless texts changed: ${changed} of ${harmless.length}.`)

  expect(hidden).toBeGreaterThanOrEqual(100)
  expect(changed).toBeLessThanOrEqual(1)
})
