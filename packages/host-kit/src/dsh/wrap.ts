type Method = (...args: never[]) => unknown

/** Wraps a method of the service behind a Cordis proxy. `inner` takes the same arguments unless it is given others. */
export function wrap<Name extends string, Service extends Record<Name, Method>>(
  proxy: Service,
  name: Name,
  around: (
    inner: (...args: Parameters<Service[Name]> | []) => ReturnType<Service[Name]>,
    args: Parameters<Service[Name]>,
    self: unknown,
  ) => ReturnType<Service[Name]>,
): () => void {
  const service = (Reflect.get(proxy, Symbol.for('cordis.original')) ?? proxy) as unknown as Record<Name, Method>
  const original = service[name]
  // Another host may lack it. Doctor then says so.
  if (typeof original !== 'function') return () => {}
  let isActive = true
  function wrapper(this: unknown, ...args: Parameters<Service[Name]>): unknown {
    const inner = (...others: unknown[]): ReturnType<Service[Name]> =>
      Reflect.apply(original, this, others.length > 0 ? others : args) as ReturnType<Service[Name]>
    return isActive ? around(inner, args, this) : inner()
  }
  service[name] = wrapper
  return () => {
    // Another plugin may have wrapped it since. Then this layer stays, and passes calls through.
    isActive = false
    if (service[name] === wrapper) service[name] = original
  }
}
