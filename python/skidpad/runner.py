"""A `playwright test` process that plays one trial of the project `gym`."""

import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

EXIT_TIMEOUT_S = 60
INTERRUPT_TIMEOUT_S = 15


class TrialError(RuntimeError):
    """The trial could not be run or graded, so it has no score."""


class Runner:
    def __init__(
        self, scenario: str, *, root: Path, config: Path | None, results: Path | None, settings: dict[str, str]
    ) -> None:
        cli = root / "node_modules" / "@playwright" / "test" / "cli.js"
        if not cli.exists():
            raise TrialError(f'{root} is not an installed Skidpad. Set root to your checkout, and run "npm ci" there.')
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", scenario):
            raise TrialError(f'"{scenario}" is not a scenario, such as "gbr/gbr". See "npx skidpad list".')
        node = shutil.which("node")
        if node is None:
            raise TrialError("Node.js is not on the PATH.")

        # On Windows, a process that was just ended may still hold the log.
        self._scratch = tempfile.TemporaryDirectory(prefix="skidpad-gym-", ignore_cleanup_errors=True)
        scratch = Path(self._scratch.name)
        run = f"gym-{time.strftime('%Y-%m-%dT%H-%M-%S')}-{secrets.token_hex(4)}"
        out = results or scratch
        self._rows = out / run / "results.jsonl"
        self._log = scratch / "output.txt"
        spec = r"[\\/]".join(["", *map(re.escape, scenario.split("/"))]) + r"\.spec\.[jt]s$"
        command = [node, str(cli), "test", spec, "--project=gym", "--workers=1", "--repeat-each=1"]
        command += [f"--output={scratch / 'output'}", f"--reporter={root / 'reporters' / 'reporter.ts'}"]
        command += [f"--config={config}"] if config else []
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                command,
                cwd=root,
                env={**os.environ, **settings, "SKIDPAD_OUT": str(out), "SKIDPAD_RUN": run},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def is_running(self) -> bool:
        return self._process.poll() is None

    def row(self) -> dict[str, Any]:
        """Waits for the run to end, and gives the trial's row of results.jsonl."""
        self._wait(EXIT_TIMEOUT_S)
        lines = self._rows.read_bytes().splitlines() if self._rows.exists() else []
        if not lines:
            raise TrialError(f"playwright test gave no result:\n{self._log.read_text('utf-8', 'replace')[-4000:]}")
        row: dict[str, Any] = json.loads(lines[-1])
        if row["verdict"] in ("error", "ungraded"):
            raise TrialError(f"The trial's verdict is {row['verdict']} ({row['reason']}): {row['error']}")
        return row

    def close(self, *, wait: bool) -> None:
        """With `wait`, the run is about to end by itself, and is given the time to write its row."""
        if not self._wait(EXIT_TIMEOUT_S if wait else 0):
            self._end()
        self._scratch.cleanup()

    def _end(self) -> None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(self._process.pid)], capture_output=True, check=False)
        else:
            # An interrupt lets Playwright close its browser, which is in a process group of its own.
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGINT)
                if not self._wait(INTERRUPT_TIMEOUT_S):
                    os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _wait(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return not self.is_running()
