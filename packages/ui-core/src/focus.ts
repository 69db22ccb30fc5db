// When the element that has the focus is removed, hidden or disabled, the browser drops the focus to the page, and a
// person with a keyboard or a screen reader has to start again from the top. This holds it where the element was.

/** Our own parts, and the forms in which DSH asks our questions in the chat. */
const WATCHED = '.cx, [data-question-key], [data-approval-key]'
const STAND_IN = 'data-holds-focus'
/** What takes the focus from a stand-in by appearing in it. It is never a button, which one more Enter would press. */
const HEIRS = '[role=grid]'

const canTakeFocus = (element: Element): boolean => element.checkVisibility() && !element.matches(':disabled')

function ancestorsOf(element: HTMLElement): HTMLElement[] {
  return element.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : []
}

/** Focuses a container, which is no stop for Tab before or after. */
function standIn(container: HTMLElement): void {
  if (!container.hasAttribute('tabindex')) {
    container.tabIndex = -1
    container.toggleAttribute(STAND_IN, true)
  }
  container.focus({ preventScroll: true })
}

/** Applies to all that is watched, whichever plugin drew it. Gives the function that stops it. */
export function keepFocus(): () => void {
  let last: { element: HTMLElement; ancestors: HTMLElement[]; heirsAtFirst: Element[] } | undefined

  function check(): void {
    if (!last) return
    const { element, ancestors, heirsAtFirst } = last
    const active = document.activeElement
    if (canTakeFocus(element)) {
      // A button that was disabled while it worked gets the focus back. If the page has it, the person clicked there.
      if (active?.hasAttribute(STAND_IN)) element.focus({ preventScroll: true })
      else if (active !== element) stop()
      return
    }
    const nearest = ancestors.find((each) => each.closest(WATCHED) && canTakeFocus(each))
    if (!nearest) {
      // Nothing of ours is left around it, as when the last offer has gone from above the composer.
      const composer = [...document.querySelectorAll<HTMLElement>(`textarea:not(:is(${WATCHED}) *)`)].findLast(
        canTakeFocus,
      )
      const outer = ancestors.find(canTakeFocus)
      composer?.focus()
      if (outer && document.activeElement === document.body) standIn(outer)
      return stop()
    }
    const heirs = [...nearest.querySelectorAll<HTMLElement>(HEIRS)]
    const heir = heirs.find((each) => !heirsAtFirst.includes(each) && canTakeFocus(each))
    if (heir && !element.matches(':disabled')) heir.focus({ preventScroll: true })
    else if (active !== nearest) standIn(nearest)
  }

  // The page is watched only while the focus is in something of ours.
  const watcher = new MutationObserver(check)
  function stop(): void {
    last = undefined
    watcher.disconnect()
  }

  function onFocus({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement) || target.hasAttribute(STAND_IN)) return
    for (const former of document.querySelectorAll(`[${STAND_IN}]`)) {
      former.removeAttribute('tabindex')
      former.removeAttribute(STAND_IN)
    }
    if (!target.closest(WATCHED)) return stop()
    const heirsAtFirst = [...document.querySelectorAll(HEIRS)].filter(canTakeFocus)
    last = { element: target, ancestors: ancestorsOf(target), heirsAtFirst }
    watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden', 'style'] })
  }

  document.addEventListener('focusin', onFocus)
  return () => {
    document.removeEventListener('focusin', onFocus)
    stop()
  }
}
