import { readFileSync } from 'node:fs'
import { QUALIFIED } from '@crystra/host-kit/finding'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { PINS } from './pinned-host.ts'

const inCheckout = (file) => parse(readFileSync(new URL(`../../../../../${file}`, import.meta.url), 'utf8'))

test('the host that setup installs is the one that is qualified', () => {
  const { overrides, allowBuilds } = inCheckout('pnpm-workspace.yaml')

  expect(overrides).toEqual(PINS.overrides)
  expect(allowBuilds).toMatchObject(PINS.allowBuilds)
  expect(inCheckout('package.json')).toMatchObject({
    packageManager: `pnpm@${PINS.pnpm}`,
    devDependencies: { '@deepseek-ai/dsh': QUALIFIED.dsh },
  })
})
