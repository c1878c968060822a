"""A person's solve: hints, and the judging of practice workbooks."""
