import { labelOf } from '@crystra/host-kit/redaction/labels'
import { adviceOnFormat, adviceOnPattern } from '@crystra/host-kit/schema-advice'
import type { ReactNode } from 'react'
import { Field } from './fields.tsx'
import { declareSecret } from './kept.ts'
import { useHostText, useOwnText } from './texts.ts'

type Schema = Record<string, unknown>

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

const isSecret = (name: string, { format, writeOnly }: Schema): boolean =>
  format === 'password' || writeOnly === true || ['password', 'key'].includes(labelOf(name)?.kind ?? '')

interface SchemaFieldProps {
  name: string
  schema: Schema
  value: string
  onChange(value: string): void
}

function SchemaField({ name, schema, value, onChange }: SchemaFieldProps): ReactNode {
  const { type, format, description, pattern, examples, enum: choices, default: fallback } = schema
  const t = useOwnText()
  const say = useHostText()
  const isJson = type === 'object' || type === 'array'
  const hasOwnExamples = Array.isArray(examples) && examples.length > 0
  const hints = [
    description,
    isJson && 'JSON',
    // A date has the browser's own picker.
    typeof format === 'string' && format !== 'date' && say(adviceOnFormat(format) ?? ''),
    hasOwnExamples
      ? t('For example: {values}', { values: examples.map(asText).join(', ') })
      : typeof pattern === 'string' && say(adviceOnPattern(pattern, undefined)),
    fallback != null && fallback !== '' && t('Default: {value}', { value: asText(fallback) }),
  ]
  return (
    <Field
      label={name}
      hint={hints.filter(Boolean).join(' · ') || undefined}
      choices={Array.isArray(choices) ? choices.map(asText) : type === 'boolean' ? ['true', 'false'] : undefined}
      isLong={isJson}
      isRequired={fallback === undefined}
      type={format === 'date' || format === 'password' ? format : undefined}
      value={value}
      onChange={(next) => {
        if (isSecret(name, schema)) declareSecret(next)
        onChange(next)
      }}
    />
  )
}

interface SchemaFieldsProps {
  /** A JSON Schema for each name. One with no default is required. */
  schemas: Record<string, Schema>
  /** As typed, less the empty ones. The host gives them their types, and checks them. */
  values: Record<string, string>
  onChange(values: Record<string, string>): void
}

export function SchemaFields({ schemas, values, onChange }: SchemaFieldsProps): ReactNode {
  return Object.entries(schemas).map(([name, schema]) => (
    <SchemaField
      key={name}
      name={name}
      schema={schema}
      value={(Object.hasOwn(values, name) && values[name]) || ''}
      onChange={(value) =>
        onChange(Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, text]) => text !== '')))
      }
    />
  ))
}
