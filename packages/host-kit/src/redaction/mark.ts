export const REDACTED = '[redacted]'
