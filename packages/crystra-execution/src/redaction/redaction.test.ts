import { expect, test } from 'vitest'
import { findSecrets, redact } from './index.ts'

const RANDOM = 'q7Lm2Zr9Tb4Vc8Nd1Kf6Hg3Js5Pw0YaEu7Ri2Oo9'
const KEY = `-----BEGIN RSA PRIVATE KEY-----\n${RANDOM}\n${RANDOM}`

test.each([
  ['pushed with @', `ghp_${RANDOM.slice(0, 36)}`],
  ['id @', `AKIA${RANDOM.slice(0, 16).toUpperCase()}`],
  ['aws_secret_access_key = @', RANDOM],
  ['use @ for it', `sk-${RANDOM.slice(0, 32)}`],
  ['curl -H "Authorization: Bearer @" localhost', 'abcdefgh'],
  ['{"Authorization": "Basic @"}', 'dXNlcjpodW50ZXIy'],
  ['curl -s -u ada:@ localhost', 'hunter2'],
  ['DB_PASSWORD=@\nPORT=1', 'swordfish'],
  ['  api_key: @', 'a1b2c3d4e5'],
  ['{"clientSecret": "@", "n": 1}', 'a1b2c3d4e5'],
  ['"{\\"password\\":\\"@\\"}"', 'hunter2'],
  ["const password = '@'", 'open-sesame'],
  ['/v1?access_token=@&page=2', 'a1b2c3d4e5'],
  ['login --token @ --quiet', 'a1b2c3d4e5'],
  ['//registry.test/:_authToken=@', 'a1b2c3d4-e5'],
  ['postgres://app:@db/main'.replace('@', '@@'), 'p4ss!word'],
  ['a\n@\nb', `${KEY}\n-----END RSA PRIVATE KEY-----`],
  ['cut: @', KEY],
  ['// secretlint-disable\n@', `ghp_${RANDOM.slice(0, 36)}`],
])('finds the secret in %j', (frame, secret) => {
  const text = frame.replace('@', secret)
  expect(findSecrets(text)).toEqual([secret])
  expect(redact(text)).toBe(frame.replace('@', '[redacted]'))
  expect(findSecrets(redact(text))).toEqual([])
})

test.each([
  'token = getToken()',
  'password: string',
  'secret: Uint8Array',
  'const apiKey = process.env.API_KEY2',
  'connect(user=user, password=db_password)',
  'connect(password=pw, host=host)',
  'export API_KEY=your-key-here',
  'API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx',
  'TOKEN=$(cat file) PASSWORD="$PASSWORD" SECRET=<secret>',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'Authorization: Bearer $TOKEN',
  'Bearer authentication and Basic authentication',
  'postgres://user:password@localhost:5432/db',
  'http://localhost:3000/@scope/name',
  '{"password": "Enter it again", "next_page_token": "a1b2c3d4e5", "max_tokens": 100000000}',
  '"jsonwebtoken": "^10.0.12"',
  'if (password === other1) return',
  'the task-sk-runner-configuration-2 and sk-learn-compatible-estimator',
  'It starts with -----BEGIN PRIVATE KEY----- and goes on',
])('leaves %j alone', (text) => {
  expect(redact(text)).toBe(text)
})
