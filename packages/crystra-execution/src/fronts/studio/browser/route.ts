export const VIEWS = ['workflows', 'tasks', 'runs', 'inbox', 'crystallize', 'analysis'] as const

export interface Route {
  view: (typeof VIEWS)[number]
  /** A workflow's or a task's name, or a run's id. */
  id?: string
  /** In place of `id`: a selection in an exploration file, as JSON. */
  explored?: string
  /** In place of `id`: a ready-made workflow that the workspace has not copied. */
  readyMade?: string
  /** Left out, it is the open session's. */
  workspace?: string
}

export type Go = (route: Route) => void

const PREFIX = '#crystra/'

export function linkTo({ view, id, explored, readyMade, workspace }: Route): string {
  const query = new URLSearchParams({
    ...(id !== undefined && { id }),
    ...(explored && { explored }),
    ...(readyMade && { readyMade }),
    ...(workspace && { workspace }),
  })
  return `${PREFIX}${view}${query.size > 0 ? `?${query}` : ''}`
}

export function routeIn(hash: string): Route | undefined {
  const [path, query] = hash.split('?')
  const view = VIEWS.find((each) => path === PREFIX + each)
  const { id, explored, readyMade, workspace } = Object.fromEntries(new URLSearchParams(query))
  return view && { view, id, explored, readyMade, workspace }
}
