// What `npm start` shows: the packed plugin in a real DSH, in a throwaway home, with no API key.
import { addHistory, createRig, example } from './rig/index.ts'

const NO_KEY = { env: { DEEPSEEK_API_KEY: undefined } }

console.log('Installing the packed plugin into a temporary DSH home…')
const rig = await createRig()
try {
  const workspace = addHistory(rig.workspace(example('changelog')))
  const show = async (command: string, ...args: string[]): Promise<void> => {
    console.log(`\n$ ${[command, ...args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg))].join(' ')}`)
    const child = workspace.start(command, args, { ...NO_KEY, input: '' })
    const { code } = await child.done
    console.log(child.output.trimEnd())
    if (code !== 0) throw new Error(`${command} exited with code ${code}.`)
  }
  await show('git', 'log', '--oneline', '--decorate')
  await show('crystra', 'run', 'changelog', '-i', 'tag=v1.0.0')
  await show('cat', 'RELEASE_NOTES.md')
  await show('crystra', 'adopt', 'changelog', '--yes')
  await show('dsh', '--profile', 'headless', 'changelog since v1.0.0')
  console.log(`\n${rig.model.requests.length} model calls. The workflow is fixtures/workflows/changelog.yaml.`)
} finally {
  await rig.close()
}
