fallback: agent
atomic: true # If a hook rewrites files and then fails, they are put back.
lock: git
