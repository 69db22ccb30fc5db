/** The argument by which a DSH knows that the `crystra` command started it. */
export const HOST_ARGUMENT = 'crystra-terminal'
