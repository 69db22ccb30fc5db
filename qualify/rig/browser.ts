import axe from 'axe-core'
import { type Browser, chromium, type Page } from 'playwright-core'
import { findBrowser } from '../../scripts/setup/browser.mjs'

export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('No Chromium is on PATH. Install it, or set CRYSTRA_CHROMIUM to the program.')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}

export interface Tab {
  page: Page
  /** Console errors, uncaught errors, and anything of Crystra's that breaks `script-src 'self'`. */
  errors: string[]
}

export interface TabOptions {
  locale?: 'en-US' | 'zh-CN'
  colorScheme?: 'light' | 'dark'
}

/** DSH itself needs inline script and `new Function`, so the policy reports, and any report on our code is an error. */
async function addPolicy(page: Page, url: string): Promise<void> {
  await page.route(`${url}/`, async (route) => {
    const response = await route.fetch()
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy-report-only': "script-src 'self'" },
    })
  })
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ sourceFile, blockedURI }) => {
      if (/\/plugins\/(?:@crystra|dsh-crystra)/.test(sourceFile))
        console.error(`${sourceFile} broke the policy: ${blockedURI}`)
    }),
  )
}

/** Opens DSH's page, past its first-run notice. */
export async function openTab(
  browser: Browser,
  url: string,
  { locale = 'en-US', colorScheme }: TabOptions = {},
): Promise<Tab> {
  const page = await browser.newPage({
    locale,
    colorScheme,
    viewport: { width: 1360, height: 820 },
    permissions: ['local-network-access'],
  })
  page.setDefaultTimeout(20_000)
  const errors: string[] = []
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.on('pageerror', (error) => errors.push(String(error)))
  await addPolicy(page, url)
  await page.addLocatorHandler(
    page.getByRole('button', { name: /^(?:Continue|继续)$/ }).and(page.locator(':not(.cx *)')),
    (button) => button.click(),
  )
  await page.goto(url)
  await page.getByRole('button', { name: /^(?:Settings|设置)$/ }).click({ trial: true })
  return { page, errors }
}

/** What axe finds serious in Crystra's parts of the page. */
export async function seriousFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run('.cx'))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)
}
