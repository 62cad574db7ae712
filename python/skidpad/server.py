"""The `skidpad env` that a trial is played on: one that is started here, or one at an address."""

import json
import os
import re
import secrets
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import ClassVar

from .errors import TrialError

StrPath = str | PathLike[str]

# The first run on a machine may have to install a browser.
START_TIMEOUT_S = 600
EXIT_TIMEOUT_S = 60
# The caller alone uses this server, and decides how many episodes its machine can hold.
MAX_EPISODES = 1000


class Server:
    """A hold on a server. Without `url` one is started, which like holds share, and which ends with the last of them.

    `root` is a folder in which Skidpad is installed, or its checkout. `results` is a folder in which to keep each
    episode as a run.
    """

    def __init__(
        self,
        *,
        url: str | None = None,
        token: str | None = None,
        root: StrPath | None = None,
        config: StrPath | None = None,
        results: StrPath | None = None,
    ) -> None:
        self._process: _Process | None = None
        if url is None:
            paths = (Path(path).resolve() if path else None for path in (config, results))
            self._process = _Process.hold(Path(root or ".").resolve(), *paths)
            url, token = self._process.url, self._process.token
        elif root or config or results:
            raise ValueError('With url, give root, config and results to "skidpad env" where it starts.')
        self.url: str = url
        self.token = token or os.environ.get("SKIDPAD_ENV_TOKEN", "").strip()

    def another_hold(self) -> "Server":
        other = Server(url=self.url, token=self.token)
        other._process = self._process.held_again() if self._process else None
        return other

    @property
    def has_stopped(self) -> bool:
        """Known only of a server that was started here."""
        return self._process is not None and not self._process.is_running()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.release()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Process:
    _started: ClassVar[dict[object, "_Process"]] = {}
    _lock: ClassVar = threading.RLock()

    @classmethod
    def hold(cls, root: Path, config: Path | None, results: Path | None) -> "_Process":
        # A forked child must not count on a server that its parent may end.
        key = (os.getpid(), root, config, results)
        with cls._lock:
            if key not in cls._started or not cls._started[key].is_running():
                cls._started[key] = cls(root, config, results)
            return cls._started[key].held_again()

    def __init__(self, root: Path, config: Path | None, results: Path | None) -> None:
        node = shutil.which("node")
        if node is None:
            raise TrialError("Node.js is not on the PATH.")
        command = [node, str(_find_cli(root)), "env", "--until-input", f"--max-episodes={MAX_EPISODES}"]
        command += [f"--{name}={path}" for name, path in (("config", config), ("results", results)) if path]
        self.token = secrets.token_hex(16)
        self._holds = 0
        self._owner = os.getpid()
        # On Windows, a process that was just ended may still hold the log.
        self._scratch = tempfile.TemporaryDirectory(prefix="skidpad-gym-", ignore_cleanup_errors=True)
        log = Path(self._scratch.name) / "output.txt"
        with log.open("wb") as output:
            self._process = subprocess.Popen(
                command,
                cwd=root,
                env={**os.environ, "SKIDPAD_ENV_TOKEN": self.token},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            self.url = self._await_address(log)
        except BaseException:
            self._process.terminate()
            self._stop()
            raise

    def is_running(self) -> bool:
        return self._process.poll() is None

    def held_again(self) -> "_Process":
        with self._lock:
            self._holds += 1
        return self

    def release(self) -> None:
        with self._lock:
            self._holds -= 1
            if self._holds == 0 and self._owner == os.getpid():
                self._stop()

    def _await_address(self, log: Path) -> str:
        deadline = time.monotonic() + START_TIMEOUT_S
        while self.is_running() and time.monotonic() < deadline:
            if found := re.search(r"^Serving episodes at (\S+) ", log.read_text("utf-8", "replace"), re.MULTILINE):
                return found[1]
            time.sleep(0.05)
        raise TrialError(f'"skidpad env" did not start:\n{log.read_text("utf-8", "replace")[-4000:]}')

    def _stop(self) -> None:
        # A line, since a forked child may hold a copy of the pipe, which closing alone would leave open.
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(b"\n", EXIT_TIMEOUT_S)
        self._process.kill()
        self._process.wait()
        self._scratch.cleanup()


def _find_cli(root: Path) -> Path:
    for folder in (root, *root.parents):
        for package in (folder / "node_modules" / "skidpad", folder):
            with suppress(OSError, ValueError):
                is_ours = json.loads((package / "package.json").read_bytes()).get("name") == "skidpad"
                if is_ours and (package / "cli" / "bin.js").exists():
                    return package / "cli" / "bin.js"
    raise TrialError(f"Skidpad's npm package is not installed in {root}. Install it there, or give root or url.")
