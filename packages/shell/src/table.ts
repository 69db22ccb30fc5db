/** Builds a table from rows that each give the same facts to several names, which are separated by spaces. */
export function tableOf<Facts>(rows: [names: string, facts: Facts][]): Map<string, Facts> {
  return new Map(rows.flatMap(([names, facts]) => names.split(/\s+/).map((name) => [name, facts] as const)))
}
