"""Share work out, in order: `batch` maps a function over a stream, on a pool from `pools`."""
