import { UNTOLD, type Word } from '../words.ts'

/** A path that a command changes. */
export interface Change {
  word: Word
  /** To `create` is to leave the content of a file that is there, and to `edit` is to need the file to be there. */
  how: 'replace' | 'append' | 'create' | 'edit' | 'delete' | 'move'
  /** The change reaches all that is inside the path. */
  isDeep?: boolean
  /** The program looks for its files below this folder, and leaves `.git` alone. */
  isSearch?: boolean
  /** The files that are copied here. When the path is a folder, each goes into it under its own name. */
  sources?: Word[]
  /** The command says that the path is a folder. */
  isFolder?: boolean
  /** The word may well be something other than a path. It is worth protecting, but is no ground to refuse a call. */
  isGuess?: boolean
}

/** A change to files that the command's text does not name. */
export const ANYWHERE: Change = { word: UNTOLD, how: 'edit' }

/** What is known about a program. A fact that is left out takes the safe answer. */
export interface Program {
  /** Proves that a call changes nothing. It is `true` where no argument makes the program write. */
  isReadOnly?: true | ((args: string[]) => boolean)
  /** The paths that a call changes. Without this, the program may change anything. */
  changes?: (args: Word[]) => Change[]
  /** Whether a call may change more than those paths. A text says what more. */
  mayDoMore?: (args: Word[]) => boolean | string
  /** Which of its operands it opens to read. The default is all of them. */
  opens?: 'none' | 'all but the first'
  /** It only uses a path to find a file. To `echo` or `ln -s`, a path is text that must stay as it is. */
  onlyFollowsPaths?: true
  /** Its first plain word says what it does, as in `git commit`. */
  hasSubcommands?: true
  /** The program does its work outside this machine, and this says whether a call changes anything there. */
  writesOutside?: (args: string[]) => boolean
}
