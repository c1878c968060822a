"""`workbench app`: the workbench in a browser."""

from contextlib import suppress
from pathlib import Path

from workbench.api.values import vet_output, write_file
from workbench.cli.messages import show
from workbench.cli.options import flag, option
from workbench.errors import InputError
from workbench.wording import commands as say
from workbench.wording.causes import jobs as causes


def command(
    output: Path | None = option(
        "--output -o OUT.html", "Build the app as one file. This needs npm."
    ),
    port: int | None = option(
        "--port N", "The port to use; 0 takes any free one.", min=0, max=65535
    ),
    no_browser: bool = flag("--no-browser", "Only print the address."),
) -> None:
    """Open the workbench in your browser.

    It is served to this computer alone, until Ctrl-C. The file that -o builds needs no Python and
    no network.
    """
    if output is None:
        _serve(port, no_browser)
    elif port is None:
        from workbench.hosting.single_file import single_file

        vet_output(output, [], ["html"])
        write_file(output, content := single_file().encode())
        show(say.WROTE_APP(path=output, megabytes=len(content) / 1e6))
    else:
        raise InputError(causes.PORT_WITH_FILE())


def _serve(port: int | None, no_browser: bool) -> None:
    import webbrowser
    from threading import Thread

    from workbench.hosting.server import USUAL_PORT, listening

    with listening(port) as server, suppress(KeyboardInterrupt):
        show(server.address)
        if port is None and (taken := server.server_address[1]) != USUAL_PORT:
            show(say.PORT_IN_USE(usual=USUAL_PORT, port=taken))
        print(say.SERVING, flush=True)
        if not no_browser:  # With some browsers, `open` waits until they close.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
