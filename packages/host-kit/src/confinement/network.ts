/** util-linux cannot do this, and a minimal system has only one of the two. 0x8914 is SIOCSIFFLAGS. */
export const LOOPBACK_UP = `ip link set lo up 2>/dev/null || perl -e 'socket(S, 2, 2, 0) && ioctl(S, 0x8914, $r = pack("a16 s x22", "lo", 1)) or die "loopback: $!\\n"'`

/** What the programs in one network namespace have tried in vain. */
export interface Failures {
  /** Connections that found no route. */
  unrouted: number
  /** Connections that found no listener. */
  refused: number
  /** Datagrams that found no listener, as a lookup of a name does where the resolver is on loopback. */
  unheard: number
}

function counterIn(table: string, name: string): number {
  const lines = table.split('\n').map((line) => line.split(' '))
  const row = lines.findIndex((names) => names.includes(name))
  return Number(lines[row + 1]?.[lines[row]?.indexOf(name) ?? 0] ?? 0)
}

/** Reads the text of a namespace's /proc/net/snmp. */
export function failuresIn(table: string): Failures {
  return {
    unrouted: counterIn(table, 'OutNoRoutes'),
    refused: counterIn(table, 'AttemptFails'),
    unheard: counterIn(table, 'NoPorts'),
  }
}
