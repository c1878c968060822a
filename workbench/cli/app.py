"""`workbench app`: the workbench in a browser."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from workbench.errors import InputError
from workbench.files.safe_text import printable
from workbench.files.writing import format_of, vet_output, write_file

Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="OUT.html", help="Build the app as one file. This needs npm."),
]
Port = Annotated[
    int | None,
    Option("--port", metavar="N", min=0, max=65535, help="The port to use; 0 takes any free one."),
]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address.")]


def command(output: Output = None, port: Port = None, no_browser: NoBrowser = False) -> None:
    """Open the workbench in your browser.

    It is served to this computer alone, until Ctrl-C. The file that -o builds needs no Python and
    no network.
    """
    if output is None:
        _serve(port, no_browser)
    elif port is None:
        _build(output)
    else:
        raise InputError("-o builds a file and serves nothing, so it takes no --port")


def _serve(port: int | None, no_browser: bool) -> None:
    import webbrowser
    from threading import Thread

    from workbench.hosting.server import USUAL_PORT, listening

    with listening(port) as server, suppress(KeyboardInterrupt):
        print(server.address)
        if port is None and (taken := server.server_address[1]) != USUAL_PORT:
            print(
                f"Port {USUAL_PORT} is in use, perhaps by another workbench. A browser keeps work "
                f"by port: to come back to what you do here, use --port {taken}."
            )
        print("The workbench is at that address. Press Ctrl-C here to stop it.", flush=True)
        if not no_browser:  # With some browsers, `open` waits until they close.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _build(output: Path) -> None:
    from workbench.hosting.single_file import single_file

    format_of(output, ["html"])
    vet_output(output, [])
    content = single_file().encode()
    write_file(output, content)
    print(printable(f"Wrote {output} ({len(content) / 1e6:.1f} MB). Open it in a browser."))
