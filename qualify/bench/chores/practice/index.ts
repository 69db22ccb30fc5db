import { billing } from './billing.ts'
import { clinic } from './clinic.ts'
import { cloud } from './cloud.ts'
import { desk } from './desk.ts'
import { lending } from './lending.ts'
import { repository } from './repository.ts'
import { shop } from './shop.ts'
import { site } from './site.ts'

export const practice = [...shop, ...desk, ...repository, ...clinic, ...cloud, ...lending, ...billing, ...site]
