"""Runs an editor in a home of its own, and reads its screen through tmux."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from samples import ROOT

PATIENCE = 90


def snippets(language):
    manual = (ROOT / "docs" / "editors.md").read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def environment(home):
    launcher = home / "isoline"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m isoline "$@"\n')
    launcher.chmod(0o755)
    homes = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
    return {**os.environ, **homes, "PATH": f"{home}{os.pathsep}{os.environ['PATH']}"}


def eventually(look, is_right):
    deadline = time.monotonic() + PATIENCE
    while not is_right(seen := look()):
        assert time.monotonic() < deadline, f"still seeing {seen}"
        time.sleep(0.1)
    return seen


class Screen:
    def __init__(self, socket):
        self._socket = socket

    def tmux(self, *arguments, **options):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self._socket, *arguments]
        return subprocess.check_output(command, encoding="utf-8", **options)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def see(self, pattern):
        """Where the lines break makes no difference."""
        return eventually(
            lambda: self.tmux("capture-pane", "-p"),
            lambda text: re.search(pattern, " ".join(text.split())),
        )


@contextmanager
def terminal(home, *command):
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        screen = Screen(f"{folder}/tmux")
        env = environment(home) | {"LC_ALL": "C.UTF-8"}
        screen.tmux("new-session", "-d", "-x", "120", "-y", "30", *command, cwd=home, env=env)
        try:
            yield screen
        finally:
            screen.tmux("kill-server")
