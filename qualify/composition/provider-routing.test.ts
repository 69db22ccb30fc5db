import { expect, onTestFinished, test } from 'vitest'
import { createRig, startMockModel, workflows, writeSettings } from '../rig/index.ts'

test('two roles reach two providers', async () => {
  const [rig, other] = [await createRig({ packages: ['dsh-crystra'] }), await startMockModel()]
  onTestFinished(() => Promise.all([rig.close(), other.close()]))
  const second = {
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    api: 'openai-completions',
    baseURL: other.url,
    models: [{ id: 'critic-1', contextWindow: 100_000 }],
  }
  writeSettings(rig, { 'llm-pi-ai': { providers: { second } } })
  const steps =
    "[{ id: a, agent: { role: writer, prompt: Write } }, { id: b, agent: { role: critic, prompt: 'Judge ${{ steps.a.text }}' } }]"
  const project = rig.workspace({
    ...workflows({ pair: `steps: ${steps}\nreply: \${{ steps.b.text }}` }),
    '.crystra/roles.yaml':
      'writer: { provider: deepseek-official, model: deepseek-v4-pro }\ncritic: { provider: second, model: critic-1 }',
  })
  rig.model.replies({ text: 'a draft' })
  other.replies({ text: 'a verdict' })

  expect((await project.crystra(['run', 'pair', '--json'])).json).toMatchObject({ reply: 'a verdict', modelCalls: 2 })
  expect([rig.model, other].map(({ requests }) => requests.map(({ body }) => body.model))).toEqual([
    ['deepseek-v4-pro'],
    ['critic-1'],
  ])
  expect(JSON.stringify(other.requests)).toContain('Judge a draft')
})
