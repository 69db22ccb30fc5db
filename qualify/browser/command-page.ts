// Types slash commands into DSH's chat, and reads their results and questions.
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'

const results = (page: Page): Locator => page.locator('.cx-result[data-outcome]')

export const lastResult = (page: Page): Locator => results(page).last().locator('pre')

export async function send(page: Page, line: string): Promise<void> {
  await page.locator('textarea:enabled').fill(line)
  await page.keyboard.press('Enter')
}

export async function resultOf(page: Page, line: string): Promise<string> {
  const before = await results(page).count()
  await send(page, line)
  return results(page).nth(before).locator('pre').innerText()
}

/** Playwright would scroll to a choice before it clicks, so this asks what is drawn at each one's place. */
export async function expectChoicesInView(page: Page): Promise<void> {
  await page.getByRole('radio').first().waitFor()
  const choices = page.getByRole('radio').or(page.getByRole('button', { name: /^(?:Submit|提交)$/ }))
  const areSeen = () =>
    choices.evaluateAll((all) =>
      all.map((choice) => {
        const { x, y, width, height } = choice.getBoundingClientRect()
        return choice.contains(document.elementFromPoint(x + width / 2, y + height / 2))
      }),
    )
  await expect.poll(areSeen).toEqual([true, true, true])
}

export async function sayYes(page: Page): Promise<void> {
  await page.getByRole('radio', { name: /^(?:Yes|是)$/ }).click()
  await page.getByRole('button', { name: /^(?:Submit|提交)$/ }).click()
}
