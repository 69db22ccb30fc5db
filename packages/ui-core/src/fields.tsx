import { IconSearchOutline16, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useId } from 'react'
import { GrowingText } from './growing-text.tsx'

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
  type?: 'date' | 'password'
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
      ) : type ? (
        <input type={type} autoComplete="off" {...shared} />
      ) : (
        <GrowingText {...shared} />
      )}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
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
