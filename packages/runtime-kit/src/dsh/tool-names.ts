export const PTC_TOOL = 'runtime_kit_ptc'
export const FASTPATH_TOOL = 'runtime_kit_fastpath'
