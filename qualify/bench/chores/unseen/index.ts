import { billing } from './billing.ts'
import { clinic } from './clinic.ts'
import { cloud } from './cloud.ts'
import { lending } from './lending.ts'
import { site } from './site.ts'

export const unseen = [...clinic, ...cloud, ...lending, ...billing, ...site]
