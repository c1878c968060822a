"""The jobs, a module for each. The commands and Python callers both come through here.

A job takes values or bytes, gives values or bytes, and prints nothing. `reading` and `outputs` let
a path stand for them, and `batches` a pandas table. The public functions are those that
`workbench.__all__` names. This file imports nothing, so that a command loads only its own job.
"""
