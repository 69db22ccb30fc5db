/** A user's plugin, with generic tools and templates. */
export const FIXTURES = `
import { appendFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'

export const inject = ['runtimeKit', 'commands']
export function apply(ctx) {
  const tool = (name, handler, more) =>
    ctx.runtimeKit.registerTool({ name, description: 'A fixture.', schema: { type: 'object' }, handler, ...more })
  const schema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
  const busy = (kind) => async (_, { cwd }) => {
    appendFileSync(cwd + '/order', '+' + kind)
    await setTimeout(300)
    appendFileSync(cwd + '/order', '-' + kind)
  }
  tool('echo', ({ text }) => ({ text }), { schema, isStateChanging: false })
  tool('slow_read', busy('r'), { isStateChanging: false })
  tool('slow_write', busy('w'))
  tool('crash', ({ times = 1 }) => { throw new TypeError('坏了'.repeat(times)) })
  tool('hang', () => new Promise(() => {}), { timeout: 50 })
  tool('users', ({ count = 1 }) => Array(count).fill({ id: 1, bio: 'long' }), { returnBudget: { fields: ['id'] } })

  const bash = (command) => ({ tool: 'bash', args: { command, description: 'Run a command' } })
  ctx.runtimeKit.registerTemplate({
    name: 'echo-chain',
    match: (input) => input.startsWith('echo-chain:'),
    plan: [
      { tool: 'echo', args: (input) => ({ text: input.slice(11) }) },
      { tool: 'crash', condition: async (_, [first]) => first.text === 'crash' },
      { tool: 'write', args: (_, [first]) => ({ file_path: 'echo.txt', content: first.text }) },
    ],
    reply: (_, [first]) => 'Saved ' + first.text,
  })
  ctx.runtimeKit.registerTemplate({
    name: 'ship',
    match: /^ship \\d+$/,
    idempotencyKeyFn: (input) => input,
    plan: [bash('echo one >> log'), bash('echo two >> log; timeout 20 sh -c "while [ -e hold ]; do sleep 0.05; done"'), bash('echo three >> log')],
  })
  ctx.runtimeKit.registerTemplate({ name: 'greet', match: /^hello for /, plan: [bash('echo template')] })

  ctx.runtimeKit.registerTemplate({ name: 'twice', match: /^twice$/, plan: [bash('echo one >> log'), { tool: 'slow_read', args: { more: undefined } }] })
  ctx.runtimeKit.registerTemplate({
    name: 'append',
    match: /^append$/,
    idempotencyKeyFn: (input) => input,
    plan: [
      { tool: 'read', args: { file_path: 'n.txt' } },
      bash('test -e ok'),
      { tool: 'write', args: (_, [read]) => ({ file_path: 'n.txt', content: read.lines.map(({ text }) => text + '\\n').join('') + 'added' }) },
    ],
  })

  const inner = ctx.plugin({ inject: ['runtimeKit'], apply(own) {
    own.runtimeKit.registerTool({ name: 'passing', description: 'A fixture.', schema: { type: 'object' }, handler() {} })
    own.runtimeKit.registerTemplate({ name: 'passing', match: /^passing$/, plan: [{ tool: 'passing' }] })
  } })
  ctx.commands.register({ name: 'unload', description: 'Unloads a plugin', handler: () => inner.dispose().then(() => ({ kind: 'success' })) })
}
`
