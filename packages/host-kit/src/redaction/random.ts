const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

function switchesOften(run: string): boolean {
  const switches = run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)/g)?.length ?? 0
  return switches >= 2 || (run.length >= 20 && (run.match(/[a-z][A-Z]/g)?.length ?? 0) >= run.length / 5)
}

/** Made by a machine, unlike `report2026` or `PROJ-1234`. For places that hold ordinary values as well as secrets. */
export function isRandom(value: string): boolean {
  return UUID.test(value) || value.split(/[^A-Za-z\d]/).some((run) => run.length >= 8 && switchesOften(run))
}
