import type { Locator, Page } from 'playwright-core'

/** Studio's full page, as a person moves about it. */
export function studioIn(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Crystra Studio' })
  return {
    dialog,
    open: (path: string) => page.evaluate((hash) => void (location.hash = hash), `#crystra/${path}`),
    tab: (name: string) => dialog.getByRole('tab', { name }).last().click(),
    press: (name: string | RegExp, within: Locator = dialog) =>
      within.getByRole('button', { name, exact: true }).click(),
    row: (name: string | RegExp) => dialog.getByRole('row', { name }).first(),
    sees: (text: string | RegExp, within: Locator = dialog) => within.getByText(text).first().waitFor(),
    hasStatus: (status: string) =>
      dialog.locator('h2 + .cx-badge').getByText(status, { exact: true }).first().waitFor(),
  }
}

/** The text in a code editor. A long text has only the lines that are in view. */
export async function textIn(editor: Locator): Promise<string> {
  await editor.waitFor()
  return (await editor.locator('.cm-line').allTextContents()).join('\n')
}

export async function typeInChat(page: Page, text: string): Promise<void> {
  await page.locator('textarea:enabled:not(.cx *)').fill(text)
  await page.keyboard.press('Enter')
}

/** Calls an endpoint as a page would, and gives its `{value}` or `{error}`. */
export async function callChannel(
  url: string,
  endpoint: string,
  payload: object,
  channel = 'crystra-studio',
): Promise<{ value?: unknown; error?: string }> {
  const body = JSON.stringify({ type: 'client-request', rpcId: 'test', method: endpoint, payload })
  const response = await fetch(`${url}/${channel}/${endpoint}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
  return ((await response.json()) as { result: { value: object } }).result.value
}
