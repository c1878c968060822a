"""The jobs, a module for each. The commands and Python callers both come through here.

A job takes values or bytes, gives values or bytes, and prints nothing. A path may stand for
them, and by way of `batches` a pandas table. The public functions are those that
`workbench.__all__` names. This file imports nothing, so that a command loads only its own job.
"""
