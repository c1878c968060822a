"""Why the app cannot be served or built, and what its server refuses."""

from workbench.wording.messages import Advice, Sentence

FAULT = Sentence("The workbench could not do this ({error}). Your work is as it was.")
NEEDS_NODE = Sentence(
    "building the single file needs {program}, which comes with Node.js and is not on the PATH.",
    advice=Advice("Without -o, `workbench app` needs only Python"),
)
WRONG_CHECKSUM = Sentence("the Pyodide {version} that npm gave has the wrong checksum")
BUILD_FAILED = Sentence("{program} failed while building the single file: {said}")
WRONG_ADDRESS = Sentence(
    "This address is not the workbench's, or is an old one. Use the one that it printed.\nIf "
    "this is a link to a puzzle, copy it, and paste it into the workbench's grid."
)
PORT_REFUSED = Sentence("port {port}: {cause}", advice=Advice("choose another with --port"))
NO_LENGTH = Sentence("A request must state its length.")
LONG_REQUEST = Sentence("A request may have {limit:,} bytes at most.")
