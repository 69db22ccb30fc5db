// Says why a command could not write a file that no rule of the user's names.

const REFUSED =
  /permission denied|read-only file system|resource busy|operation not permitted|invalid argument|EACCES|EROFS/i
const FULL_ACCESS = 'Ask for full access for this one command, or have the user run it.'
const CHECKOUT_FAILED =
  /unable to (?:unlink old|create file|create symlink|rmdir)|cannot create directory at|failed to remove/i

export const REDIRECT_REMOVED =
  "A commondir file appeared in git's folder and was removed, because it would make the user's git read other settings."

export interface Circumstances {
  /** Git's own folder, if the command could write it though it lies outside the workspace. */
  gitFolder: string | undefined
  /** The caches that could get neither a private layer nor another place. */
  readOnlyCaches: string[]
  /** Whether the command ran as root with no other user's id. */
  isLoneRoot: boolean
}

export function hintsFor(output: string, { gitFolder, readOnlyCaches, isLoneRoot }: Circumstances): string[] {
  const lines = output.split('\n').filter((line) => REFUSED.test(line))
  const hints: string[] = []
  if (gitFolder && lines.some((line) => /\.git\b|config file/.test(line) || line.includes(gitFolder)))
    hints.push(
      `Git's folder, ${gitFolder}, lies outside the workspace. Commands can commit, branch, stash, fetch and rebase, but its settings, hooks, submodules and other worktrees are read-only. So git config and git remote add fail, and git push -u pushes but records no upstream. ${FULL_ACCESS}`,
    )
  if (gitFolder && lines.some((line) => CHECKOUT_FAILED.test(line)))
    hints.push(
      `Git could not change files outside the workspace. It may still have moved the branch, the index or the stash, or stopped halfway, so files can now look modified or deleted: check git status before you commit. To change only the workspace, give git the path, as "git stash push -- ." does. ${FULL_ACCESS}`,
    )
  for (const cache of readOnlyCaches.filter((path) => lines.length > 0 && output.includes(path)))
    hints.push(
      `The cache ${cache} is read-only, because this machine cannot lay an overlay over it. The user can add it to sandbox.writableRoots.`,
    )
  if (isLoneRoot && lines.some((line) => /chown|ownership|permission denied/i.test(line)))
    hints.push(
      `Root has no power over other users' files or file modes in a command here, because DSH lacks CAP_SYS_ADMIN or other ids. ${FULL_ACCESS}`,
    )
  return hints
}
