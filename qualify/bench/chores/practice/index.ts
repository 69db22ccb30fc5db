import { billing } from './billing.ts'
import { clinic } from './clinic.ts'
import { cloud } from './cloud.ts'
import { desk } from './desk.ts'
import { lending } from './lending.ts'
import { shop } from './shop.ts'

export const practice = [...shop, ...desk, ...clinic, ...cloud, ...lending, ...billing]
