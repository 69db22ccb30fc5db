// Runs before each member is imported: compiling the members is half of what they add to DSH's start.
import { useCompileCache } from '@crystra/host-kit/compile-cache'

useCompileCache()
