"""Answer the page's requests, in a process of the server or in the single file's worker.

A request is the JSON `{"job": ..., "arguments": ...}`. Each reply is a line of JSON: any number of
`{"progress": [done, total]}`, and then the job's answer as `{"answer": ...}`.
"""

import json
import time
import traceback
from collections.abc import Callable

from workbench.api.app import call
from workbench.wording.causes import hosting as causes

_PROGRESS_SECONDS = 0.1


def answer(request: str | bytes, send_progress: Callable[[str], object]) -> str:
    """The last reply to a request. No request ends the engine."""
    due = 0.0

    def progress(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due or done == total:
            due = time.monotonic() + _PROGRESS_SECONDS
            send_progress(json.dumps({"progress": [done, total]}))

    try:
        asked = json.loads(request)
        return json.dumps({"answer": call(asked["job"], asked["arguments"], progress)})
    except Exception as error:
        traceback.print_exc()
        return json.dumps({"answer": {"error": causes.FAULT(error=type(error).__name__)}})
