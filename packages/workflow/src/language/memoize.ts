const CAPACITY = 50_000

/** Caches a compiler by its source text. The cache is dropped when full, so a long-lived host stays bounded. */
export function memoize<Result extends object>(
  compile: (source: string) => Result,
  capacity = CAPACITY,
): (source: string) => Result {
  const cache = new Map<string, Result>()
  return (source) => {
    let result = cache.get(source)
    if (result === undefined) {
      if (cache.size >= capacity) cache.clear()
      cache.set(source, (result = compile(source)))
    }
    return result
  }
}
