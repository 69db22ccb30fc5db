import * as Type from 'typebox'
import { describeProblems, problemsIn } from './config.ts'
import { UsageError } from './errors.ts'

export interface Endpoint<Takes = never, Gives = unknown> {
  answer(payload: Takes): Gives | Promise<Gives>
}

export type Endpoints = Record<string, Endpoint>

/** One question that a page may ask. A payload with any other key is refused. */
export function endpoint<Keys extends Type.TProperties, Gives>(
  keys: Keys,
  answer: (payload: Type.Static<Type.TObject<Keys>>) => Gives | Promise<Gives>,
): Endpoint<Type.Static<Type.TObject<Keys>>, Gives> {
  const schema = Type.Object(keys, { additionalProperties: false })
  return {
    answer(payload) {
      const problems = problemsIn(schema, payload)
      if (problems.length > 0) throw new UsageError(`Bad request: ${describeProblems(problems)}.`)
      return answer(payload)
    },
  }
}
