/** The first few, and how many more there are. */
export const some = (names: string[], most = 10): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '')
