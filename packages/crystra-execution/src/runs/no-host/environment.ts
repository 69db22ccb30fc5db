/** DSH keeps these from every command, so a workflow gets one only by naming it under `secrets`. */
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i
/** This one holds the name of a setting, and git fails when it finds GIT_CONFIG_COUNT without it. */
const GIT_SETTING = /^GIT_CONFIG_KEY_\d+$/

/** The environment that DSH would give a command, so that a workflow does the same with and without it. */
export function commandEnvironment(own: NodeJS.ProcessEnv, dshHome: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(own).filter(([name]) => !WITHHELD.test(name) || GIT_SETTING.test(name))),
    // Nobody is there to page through output.
    NO_COLOR: '1',
    TERM: 'dumb',
    PAGER: 'cat',
    GIT_PAGER: 'cat',
    DSH_HOME: dshHome,
    // A step is not a person, so a `crystra` that it starts may not adopt a workflow or answer a gate.
    DSH_SHELL: '1',
  }
}
