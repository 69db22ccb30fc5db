import type { Chore } from '../world.ts'
import { home } from './home.ts'
import { school } from './school.ts'
import { staff } from './staff.ts'
import { travel } from './travel.ts'

export const unseen: Chore[] = [...staff, ...school, ...travel, ...home]
