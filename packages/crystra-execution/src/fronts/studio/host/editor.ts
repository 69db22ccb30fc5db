import { endpoint } from '@crystra/host-kit/endpoints'
import { InvalidFileError, type Problem } from '@crystra/workflow/language/problem'
import * as Type from 'typebox'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { editorSchemaOf } from '../../../authoring/editor-schemas.ts'
import { checkTask } from '../../../authoring/tasks/tasks.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE } from './workflows.ts'

export const editorEndpoints = (host: StudioHost) => ({
  schema: endpoint({ of: Type.Enum(['workflow', 'task']), language: Type.String() }, ({ of, language }) =>
    editorSchemaOf(of, language),
  ),

  'task/check': endpoint({ ...IN_WORKSPACE, text: Type.String() }, ({ workspace, text }): Problem[] => {
    try {
      checkTask(catalogOf(host, workspace), text, 'task')
      return []
    } catch (error) {
      if (error instanceof InvalidFileError) return error.problems
      throw error
    }
  }),
})
