"""The sentences of errors and notes, as constants that any layer may raise or attach."""
