"""Runs the measuring programs side by side, and keeps each result while play stays the same."""

import hashlib
import json
import shlex
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

Report = dict[str, Any]

# Training and tuning keep to seeds under 1,000.
SEED = 20261225


class Runs:
    def __init__(self, build: Path, pool: ThreadPoolExecutor) -> None:
        self._programs = build / "bin"
        self._pool = pool
        self._started: dict[str, Future[Report]] = {}
        signature = self._output(["seabattle-cli", "bench", "--signature"]).strip()
        self._kept = build / "results" / signature
        self._kept.mkdir(parents=True, exist_ok=True)

    def arena(self, games: int, **flags: str) -> Future[Report]:
        return self._start(["seabattle-cli", "arena", "--json", "--threads=1"], games, flags)

    def exploit(self, games: int, **flags: str) -> Future[Report]:
        return self._start(["seabattle-cli", "exploit", "--json", "--threads=1"], games, flags)

    def tune(self, trial: str, games: int, *more: str, **flags: str) -> Future[Report]:
        return self._start(["seabattle-tune", trial, *more], games, flags)

    def held_out_rules(self) -> list[str]:
        return self._output(["seabattle-tune", "rules"]).splitlines()

    def _start(self, words: list[str], games: int, flags: dict[str, str]) -> Future[Report]:
        words += [f"--{name.replace('_', '-')}={value}" for name, value in sorted(flags.items())]
        words += [f"--games={games}", f"--seed={SEED}"]
        command = shlex.join(words)
        if command not in self._started:
            self._started[command] = self._pool.submit(self._report, words)
        return self._started[command]

    def _report(self, words: list[str]) -> Report:
        command = shlex.join(words)
        file = self._kept / f"{hashlib.sha256(command.encode()).hexdigest()[:16]}.json"
        if not file.exists():
            sys.stderr.write(f"{command}\n")
            draft = file.with_suffix(".draft")
            draft.write_text(self._output(words))
            draft.replace(file)
        report: Report = json.loads(file.read_text())
        return report

    def _output(self, words: list[str]) -> str:
        command = [str(self._programs / words[0]), *words[1:]]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
