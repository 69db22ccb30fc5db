import { arithmetic } from './arithmetic.ts'
import { days } from './days.ts'
import { instants } from './instants.ts'
import { joins } from './joins.ts'
import { layouts } from './layouts.ts'
import { letterCase } from './letter-case.ts'
import { lookup } from './lookup.ts'
import type { Solver, Transforms } from './operator.ts'
import { parts } from './parts.ts'
import { askedVersions, versions } from './versions.ts'

// A new operator is one file and one name here.
export const TRANSFORMS: Transforms[] = [letterCase, parts, versions, layouts]
export const SOLVERS: Solver[] = [days, instants, arithmetic, joins, lookup, askedVersions]
