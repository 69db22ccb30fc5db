// Where the person is in Studio lives in the browser's history, so that its Back, Studio's own and a reload all agree.
import { Observable } from '@crystra/ui-core'
import { useEffect, useState } from 'react'
import { linkTo, type Route, routeIn } from './route.ts'

/** What an entry of the history holds beside its address. One that a link made holds nothing. */
interface Visit {
  /** Whether the entry before this one is the place in the app from which the person came. */
  hasOrigin?: boolean
  /** The page in each session's Studio tab. */
  tabs?: Record<string, Route>
  /** What `useVisit` keeps. */
  choices?: Record<string, unknown>
}

const currentVisit = (): Visit => (history.state as { crystra?: Visit } | null)?.crystra ?? {}

export const pageRoute = new Observable(routeIn(location.hash))
export const tabRoutes = new Observable(currentVisit().tabs)

function follow(): void {
  pageRoute.set(routeIn(location.hash))
  tabRoutes.set(currentVisit().tabs)
}

let isReplacing = false

/** Makes the move in place of the current page, so that Back does not return to that. */
export function inPlace(move: () => void): void {
  isReplacing = true
  try {
    move()
  } finally {
    isReplacing = false
  }
}

function moveTo(address: string, tabs: Visit['tabs']): void {
  const isSamePlace =
    new URL(address, location.href).href === location.href && JSON.stringify(tabs) === JSON.stringify(tabRoutes.get())
  if (isSamePlace) return
  if (isReplacing) history.replaceState({ crystra: { hasOrigin: currentVisit().hasOrigin, tabs } }, '', address)
  else history.pushState({ crystra: { hasOrigin: true, tabs } }, '', address)
  follow()
}

/** Opens the full page, or closes it. */
export const openPage = (route: Route | undefined): void =>
  moveTo(route ? linkTo(route) : location.pathname + location.search, tabRoutes.get())

export const openInTab = (session: string, route: Route): void =>
  moveTo(location.href, { ...tabRoutes.get(), [session]: route })

/** Returns to where the person came from. A page that a link opened has no such place, and goes to its parent. */
export function goBack(toParent: () => void): void {
  if (currentVisit().hasOrigin) history.back()
  else inPlace(toParent)
}

/** Takes a plain click on a link to a page of Studio, since the browser's own entry would have no origin. */
function followLink(event: MouseEvent): void {
  const route = routeIn((event.target as Element).closest?.('a')?.getAttribute('href') ?? '')
  if (!route || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return
  event.preventDefault()
  openPage(route)
}

export function followHistory(): () => void {
  addEventListener('popstate', follow)
  addEventListener('click', followLink)
  return () => {
    removeEventListener('popstate', follow)
    removeEventListener('click', followLink)
  }
}

const chosen = <Value>(key: string): Value | undefined => currentVisit().choices?.[key] as Value | undefined

/** State that Back and a reload restore, and that a new visit starts afresh: an inner tab, a chosen step. */
export function useVisit<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => chosen<Value>(key) ?? initial)
  function choose(next: Value): void {
    setValue(next)
    const visit = currentVisit()
    history.replaceState({ crystra: { ...visit, choices: { ...visit.choices, [key]: next } } }, '')
  }
  return [value, choose]
}

/** A page within a page, such as the editor. It has an entry of its own, so Back closes it and goes no further. */
export function useInnerPage<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() => chosen<Value>(key))
  useEffect(() => {
    const restore = (): void => setValue(chosen<Value>(key))
    addEventListener('popstate', restore)
    return () => removeEventListener('popstate', restore)
  }, [key])
  function open(next: Value | undefined): void {
    const visit = currentVisit()
    if (next === undefined && chosen(key) !== undefined) return history.back()
    if (next !== undefined)
      history.pushState({ crystra: { ...visit, hasOrigin: true, choices: { ...visit.choices, [key]: next } } }, '')
    setValue(next)
  }
  return [value, open]
}
