import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { onPath, root, toolchainDir } from './paths.mjs'
import { runSetup } from './run.mjs'

const downloads = join(toolchainDir, 'browsers')

function downloaded() {
  const files = existsSync(downloads) ? readdirSync(downloads, { recursive: true, encoding: 'utf8' }) : []
  const program = files.find((file) => basename(file) === 'chrome-headless-shell')
  return program && join(downloads, program)
}

export const findBrowser = () =>
  process.env.CRYSTRA_CHROMIUM || onPath('chromium', 'chromium-browser', 'google-chrome') || downloaded()

/** As root on Debian, as in a container, it installs Debian's. Otherwise it downloads Playwright's into the checkout. */
export async function ensureBrowser() {
  if (findBrowser()) return
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    process.env.DEBIAN_FRONTEND = 'noninteractive'
    await runSetup('apt-get', ['update', '-qq'])
    await runSetup('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation'])
  } else {
    process.env.PLAYWRIGHT_BROWSERS_PATH = downloads
    await runSetup(join(root, 'qualify/node_modules/.bin/playwright-core'), ['install', 'chromium-headless-shell'])
  }
}
