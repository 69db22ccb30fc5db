// Someone who follows a page of the manual, in a new home on a machine with Node and git, and no DSH.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import type { Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { typeInChat } from '../browser/studio-page.ts'
import { launchBrowser, openTab } from '../rig/browser.ts'
import { checkout } from '../rig/environment.ts'
import { createRig, type Files, type MockModel, type Workspace } from '../rig/index.ts'
import { registrySettings } from '../rig/registry.ts'
import { type Step, stepsOf } from './steps.ts'
import { Terminal } from './terminal.ts'

/** Stands for a checkout. `npm test` has packed the tarballs and is running, so its scripts exist but do nothing. */
function checkoutIn(home: Workspace): void {
  const { scripts } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'))
  const idle = Object.fromEntries(Object.keys(scripts).map((name) => [name, 'true']))
  home.write('crystra/package.json', JSON.stringify({ scripts: idle }))
  symlinkSync(join(checkout, 'artifacts'), join(home.dir, 'crystra/artifacts'))
}

/** The variables of a user whose npm installs into their home, and who has none of our programs yet. */
function environmentIn(home: string, path: string): Record<string, string | undefined> {
  const bin = join(home, '.npm-global/bin')
  mkdirSync(bin, { recursive: true })
  // The folder of this Node may hold a pnpm or a dsh too.
  for (const program of ['node', 'npm']) symlinkSync(join(dirname(process.execPath), program), join(bin, program))
  const isBare = (folder: string): boolean => !['dsh', 'pnpm', 'crystra'].some((name) => existsSync(join(folder, name)))
  return {
    ...registrySettings(),
    HOME: home,
    DSH_HOME: undefined,
    PATH: [bin, ...path.split(delimiter).filter(isBare)].join(delimiter),
    npm_config_prefix: dirname(bin),
    // Over SSH, DSH chooses a folder inside the page. On a desktop it would open the system's dialog.
    SSH_TTY: '/dev/tty',
  }
}

const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim()

export class Newcomer {
  readonly home: Workspace
  readonly model: MockModel
  /** How many model requests each message in chat caused. */
  readonly requests = new Map<string, number>()
  private readonly terminal: Terminal
  private page: Page | undefined
  /** Gives what the latest step shows, which in the browser may still be arriving. */
  private shown: () => Promise<string> = async () => ''

  private constructor(home: Workspace, model: MockModel, terminal: Terminal) {
    this.home = home
    this.model = model
    this.terminal = terminal
  }

  /** Begins in the folder of the checkout. `files` are in the home already. */
  static async arrive(files: Files = {}): Promise<Newcomer> {
    const rig = await createRig({ packages: [] })
    const home = rig.workspace(files)
    checkoutIn(home)
    const terminal = new Terminal(home, environmentIn(home.dir, String(rig.env.PATH)))
    onTestFinished(() => terminal.close().finally(rig.close))
    await terminal.run('cd crystra')
    return new Newcomer(home, rig.model, terminal)
  }

  async follow(page: string, { until }: { until?: string } = {}): Promise<void> {
    for (const step of stepsOf(page, until)) await this.take(step)
  }

  private async take({ kind, text }: Step): Promise<void> {
    if (kind === 'sh') return /^dsh web\b/.test(text) ? this.openChat() : void (await this.run(text))
    if (kind === 'chat') return this.say(text)
    if (kind === 'yaml') return this.home.write(join(await this.folder(), text.slice(2, text.indexOf('\n'))), text)
    if (kind === 'press') return this.press(text)
    // An output may leave parts out, with "…".
    for (const part of text.split('…'))
      await expect.poll(async () => oneLine(await this.shown()), { timeout: 30_000 }).toContain(oneLine(part))
  }

  private async folder(): Promise<string> {
    return (await this.run('pwd')).trim()
  }

  /** The pages tell the reader to stop DSH before they type in its terminal again. */
  private async run(line: string): Promise<string> {
    if (this.page) await this.terminal.interrupt()
    this.page = undefined
    const printed = await this.terminal.run(line)
    this.shown = async () => printed
    return printed
  }

  /** Starts DSH web, and chooses the terminal's folder as the workspace. */
  private async openChat(): Promise<void> {
    const name = basename(await this.folder())
    const [url, browser] = await Promise.all([this.terminal.serve(), launchBrowser()])
    onTestFinished(() => browser.close())
    const { page } = await openTab(browser, url)
    await page.getByRole('button', { name: 'Choose workspace' }).click()
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
    await page.getByRole('dialog').getByRole('navigation').getByRole('button', { name }).waitFor()
    await page.getByRole('button', { name: 'Open', exact: true }).click()
    await page.getByRole('treeitem', { name }).waitFor()
    this.page = page
    this.shown = () => page.locator('body').innerText()
  }

  private get chat(): Page {
    if (!this.page) throw new Error('The page uses the chat before it has said to start DSH.')
    return this.page
  }

  private async say(text: string): Promise<void> {
    const asked = (): number => this.model.requests.filter(({ isTitle }) => !isTitle).length
    // DSH puts this button under each finished turn, and Crystra marks each command's result.
    const answers = this.chat
      .getByRole('button', { name: 'Good response' })
      .or(this.chat.locator('.cx-result[data-outcome]'))
    const [askedBefore, answered] = [asked(), await answers.count()]
    await typeInChat(this.chat, text)
    await answers.nth(answered).waitFor({ state: 'attached' })
    this.requests.set(text, asked() - askedBefore)
  }

  private async press(name: string): Promise<void> {
    const button = this.chat.getByRole('button', { name, exact: true })
    await button.click()
    await button.waitFor({ state: 'detached' })
  }
}
