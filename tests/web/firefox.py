"""Drive a system's Firefox, which Playwright cannot, by its own protocol, Marionette."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

PREFERENCES = {
    "marionette.port": 0,  # Any that is free. Firefox writes it into the profile.
    "network.dns.disabled": True,  # So that Firefox itself calls nobody.
    "devtools.console.stdout.content": True,
    "browser.download.folderList": 2,
    "browser.download.always_ask_before_handling_new_types": False,
    "browser.download.alwaysOpenPanel": False,
}
PATIENCE = 120  # Seconds.


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


class Firefox:
    def __init__(self, stream, folder):
        self.stream, self.folder = stream, folder
        self._reply()
        self.send("NewSession", capabilities={})
        self.send("SetTimeouts", implicit=PATIENCE * 1000)

    def _reply(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self._reply()
        assert not error, (error["message"], self.log())
        return result

    def find(self, xpath):
        """The id of an element, once there is one."""
        (found,) = self.send("FindElement", using="xpath", value=xpath)["value"].values()
        return found

    def click(self, xpath):
        self.send("ElementClick", id=self.find(xpath))

    def press(self, key):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def downloaded(self, name):
        path = self.folder / name
        until(lambda: path.exists() and path.stat().st_size and not [*self.folder.glob("*.part")])
        return path.read_bytes()

    def log(self):
        return (self.folder / "log").read_text(errors="replace")


@contextmanager
def running(program, folder):
    """A Firefox whose profile, downloads and log are in the folder."""
    preferences = PREFERENCES | {"browser.download.dir": str(folder)}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    port = folder / "MarionetteActivePort"
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            address = ("127.0.0.1", int(until(lambda: port.exists() and port.read_text())))
            with socket.create_connection(address) as link, link.makefile("rwb") as stream:
                yield Firefox(stream, folder)
        finally:
            process.terminate()
