"""A person's solve: reading and judging their moves, hints, `why`, and practice workbooks."""
