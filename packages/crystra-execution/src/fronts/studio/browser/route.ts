import { Observable } from '@crystra/ui-core'

export const VIEWS = ['workflows', 'tasks', 'runs', 'inbox', 'crystallize', 'analysis'] as const

export interface Route {
  view: (typeof VIEWS)[number]
  /** A workflow's or a task's name, or a run's id. */
  id?: string
  /** In place of `id`: a selection in an exploration file, as JSON. */
  explored?: string
  /** Left out, it is the open session's. */
  workspace?: string
}

export type Go = (route: Route) => void

const PREFIX = '#crystra/'

export function linkTo({ view, id, explored, workspace }: Route): string {
  const query = new URLSearchParams({
    ...(id !== undefined && { id }),
    ...(explored && { explored }),
    ...(workspace && { workspace }),
  })
  return `${PREFIX}${view}${query.size > 0 ? `?${query}` : ''}`
}

function routeIn(hash: string): Route | undefined {
  const [path, query] = hash.split('?')
  const view = VIEWS.find((each) => path === PREFIX + each)
  const { id, explored, workspace } = Object.fromEntries(new URLSearchParams(query))
  return view && { view, id, explored, workspace }
}

/** Where the full page is. It lives in the address, so that a link, a reload and Back all work. */
export const pageRoute = new Observable(routeIn(location.hash))

export function followAddress(): () => void {
  const follow = (): void => pageRoute.set(routeIn(location.hash))
  addEventListener('popstate', follow)
  return () => removeEventListener('popstate', follow)
}

export function openPage(route: Route | undefined): void {
  history.pushState(null, '', route ? linkTo(route) : location.pathname + location.search)
  pageRoute.set(route)
}
