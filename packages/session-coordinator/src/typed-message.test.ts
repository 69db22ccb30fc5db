import { expect, test } from 'vitest'
import { typedMessage } from './typed-message.ts'

const read = (line) => typedMessage(line, () => ['bo', 'cy'].map((name) => ({ sessionId: name, name })))

test.each([
  ['--to bo --request Build it', { to: 'bo', isRequest: true, text: 'Build it' }],
  ['—to=bo it\'s "one"', { to: 'bo', text: 'it\'s "one"' }],
  ['--to bo "cy has --wake"', { to: 'bo', text: 'cy has --wake' }],
  ['cy is done - run `x --in y`', { to: undefined, text: 'cy is done - run `x --in y`' }],
])('%s is sent as it was meant', (line, message) => expect(read(line)).toMatchObject(message))

test.each([
  ['Hello --to "bo"', 'Options go before'],
  ['--to bo cy Hello', 'one member'],
  ['--to bo --to cy Hello', 'Give it once'],
  ['-to bo Hello', 'no option -to'],
])('%s is refused', (line, cure) => expect(() => read(line)).toThrow(cure))
