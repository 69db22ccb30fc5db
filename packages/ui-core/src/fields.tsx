import { IconSearchOutline16, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useId } from 'react'
import { useOwnText } from './texts.ts'

interface Control<Value> {
  label: string
  value: Value
  onChange(value: NoInfer<Value>): void
}

export const Search = ({ label, value, onChange }: Control<string>): ReactNode => (
  <Input
    className="cx-search"
    icon={<IconSearchOutline16 />}
    aria-label={label}
    placeholder={label}
    value={value}
    onChange={({ target }) => onChange(target.value)}
  />
)

export function Select<Value extends string>({
  label,
  value,
  onChange,
  options,
}: Control<Value> & { options: [value: NoInfer<Value>, title: string][] }): ReactNode {
  return (
    <select
      className="cx-control"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {/* Or the browser would show the first as chosen, and choosing it would change nothing. */}
      {!options.some(([each]) => each === value) && <option value={value} disabled hidden />}
      {options.map(([each, title]) => (
        <option key={each} value={each}>
          {title}
        </option>
      ))}
    </select>
  )
}

interface FieldProps extends Control<string> {
  hint?: string
  choices?: string[]
  isLong?: boolean
  isRequired?: boolean
  type?: 'text' | 'date'
}

export function Field({ label, value, onChange, hint, choices, isLong, isRequired, type }: FieldProps): ReactNode {
  const id = useId()
  const shared = {
    id,
    className: 'cx-control',
    value,
    required: isRequired,
    'aria-describedby': hint && `${id}hint`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  return (
    <div className="cx-field">
      <label htmlFor={id}>{label}</label>
      {choices ? (
        <select {...shared}>
          {['', ...choices].map((choice, index) => (
            <option key={index} value={choice}>
              {choice}
            </option>
          ))}
        </select>
      ) : isLong ? (
        <textarea rows={3} {...shared} />
      ) : (
        <input type={type} {...shared} />
      )}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  )
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

interface SchemaFieldsProps {
  /** A JSON Schema for each name. One with no default is required. */
  schemas: Record<string, Record<string, unknown>>
  /** As typed, less the empty ones. The host gives them their types, and checks them. */
  values: Record<string, string>
  onChange(values: Record<string, string>): void
}

export function SchemaFields({ schemas, values, onChange }: SchemaFieldsProps): ReactNode {
  const t = useOwnText()
  return Object.entries(schemas).map(
    ([name, { type, format, description, pattern, enum: choices, default: fallback }]) => {
      const isJson = type === 'object' || type === 'array'
      const hints = [
        description,
        isJson && 'JSON',
        pattern,
        fallback != null && t('Default: {value}', { value: asText(fallback) }),
      ]
      return (
        <Field
          key={name}
          label={name}
          hint={hints.filter(Boolean).join(' · ') || undefined}
          choices={Array.isArray(choices) ? choices.map(asText) : type === 'boolean' ? ['true', 'false'] : undefined}
          isLong={isJson}
          isRequired={fallback === undefined}
          type={format === 'date' ? 'date' : 'text'}
          value={(Object.hasOwn(values, name) && values[name]) || ''}
          onChange={(value) =>
            onChange(Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, text]) => text !== '')))
          }
        />
      )
    },
  )
}

export const Form = ({ onSubmit, children }: { onSubmit(): void; children: ReactNode }): ReactNode => (
  <form className="cx-stack" onSubmit={(event) => (event.preventDefault(), onSubmit())}>
    {children}
  </form>
)

export const Checkbox = ({ label, value, onChange }: Control<boolean>): ReactNode => (
  <label className="cx-row">
    <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
    {label}
  </label>
)
