/** The host half's notice has the same id, so a page never shows two. */
const ID = 'crystra-notice'

/** Says that the browser halves have stood down. It uses nothing of the host's, since that is what has changed. */
export function showNotice(reason: string): void {
  if (document.getElementById(ID)) return
  const notice = Object.assign(document.createElement('dialog'), {
    id: ID,
    role: 'alert',
    open: true,
    innerHTML: '<form method="dialog"><button>Close</button></form>',
  })
  notice.style.cssText =
    'position:fixed;top:12px;z-index:2147483647;max-width:40em;border:2px solid #c77700;border-radius:8px;font:14px/1.5 system-ui'
  notice.prepend(
    `Crystra's pages have stood down: ${reason}. Its workflows and rules still work. ` +
      'To get a DSH that Crystra works with, run: crystra setup --host',
  )
  document.body.append(notice)
}
