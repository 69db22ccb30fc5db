import * as Type from 'typebox'

const sha256 = (description: string): Type.TString => Type.String({ pattern: '^[0-9a-f]{64}$', description })

const member = Type.Object(
  {
    name: Type.String(),
    version: Type.String(),
    revision: Type.String({
      description: 'The commit that it was built from, with -dirty if that had changes, or "unknown".',
    }),
    url: Type.String({ description: 'Where its tarball is released. A file: URL marks a development build.' }),
    sha256: sha256('Of that tarball.'),
    contentSha256: sha256('Of its files as they are carried here.'),
  },
  { additionalProperties: false },
)

/** Published as composition.schema.json. */
export const MANIFEST_SCHEMA = Type.Object(
  {
    format: Type.Literal('crystra-composition@1'),
    version: Type.String(),
    host: Type.Object({ dsh: Type.String(), cordis: Type.String() }, { additionalProperties: false }),
    members: Type.Array(member, { description: 'In the order that they are mounted.' }),
  },
  { $schema: 'http://json-schema.org/draft-07/schema#', title: 'A Crystra composition', additionalProperties: false },
)

export type Composition = Type.Static<typeof MANIFEST_SCHEMA>
export type Member = Type.Static<typeof member>
