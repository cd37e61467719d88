"""Today's seabattle-cli keeps the flags, statuses, JSON keys and replies of release 1.0.0.

    commands_test.py PROGRAM             compares PROGRAM with commands.json
    commands_test.py PROGRAM --record    writes commands.json; only ever with that release

A fact is a line such as "status 0" or ".shots.mean: number". Today's may be more, but not fewer.
"""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORDED = HERE / "commands.json"
GAME = "data/games/2026-12-25T130958Z-10792af7719b.json"
PAPER_GAME = "data/games/2026-12-25T130958Z-06995617a1fe.json"
# With no computer in it, it verifies under every engine.
PEOPLES_GAME = "data/games/2026-12-25T130958Z-c390d9ef6043.json"
FLEET = "A1-C1 F1-F2 A3-A4 D5"
ARENA = "arena --rules kids --seed 1 --games 4 --json"
CLASSIC_FLEET = "A1-D1 F1-H1 A3-A5 J1-J2 C3-D3 F3-F4 H4 C6 E7 J10"
# Their whole output is kept, not only its form.
EXACT = {
    f"verify --opening {GAME}": "",
    "engine --level=captain": "newgame seed=1\nplace\nnewgame seed=2\nplace\n",
    "sink --seed 1 --level captain -": CLASSIC_FLEET,
}

CONVERSATION = f"""shoot
hello 2
hello 1
rules size=4x4
rules western
RULES  size=6x6 fleet=3,2,2,1 touch=none sunk=cells turn=again
newgame opponent=ann seed=42
place
state
shoot
shoot 3
odds
result A1 hit
state
result B1 hit
state
result C1 sunk A1-C1
result A1 miss
result Z9 miss
result F6 miss
incoming A1 miss
nonsense
gameover loss {FLEET}
newgame
gameover abort
quit
"""

# Each command line, with its standard input.
COMMANDS: dict[str, str] = {
    **EXACT,
    "": "",
    "--help": "",
    "--version": "",
    "nonsense": "",
    **{f"{name} --help": "" for name in ("engine", "arena", "sink", "bench", "verify", "review")},
    **{
        f"engine --level {name}": CONVERSATION for name in ("cadet", "sailor", "captain", "admiral")
    },
    "engine --level nobody": "",
    f"{ARENA} --player captain --fleets edge --threads 2": "",
    f"{ARENA} --player heatmap --fleets packed": "",
    f"{ARENA} --player posterior --fleets sequential --progress": "",
    f"{ARENA} --player informed:- --fleets sailor": FLEET,
    f"{ARENA} --player sailor --rival cadet --own-fleets uniform --series 2": "",
    f"{ARENA} --player cadet --fleets -": FLEET,
    f"{ARENA} --player exec:false --max-forfeits 1 --timeout-ms 60000": "",
    "arena --player nobody": "",
    "arena --games 0": "",
    "arena --own-fleets edge": "",
    "arena --fleets missing.txt": "",
    "sink --rules kids --seed 1 --level captain -": FLEET,
    "sink --rules kids --seed 2 -": "1 1 1 0 0 1\n000001\n100000\n100000\n000100\n000000\n",
    "sink --rules kids --seed 3 -": "A1-C1 A2-B2",
    "sink --rules kids --seed 4 -": "(Cruiser: A1-C1) F1-F2 A3-A4 (Boat: D5)",
    "sink missing.txt": "",
    "sink": "",
    "bench --games 1 --json": "",
    "bench --games 0": "",
    "bench --signature --check": "",
    f"verify {PEOPLES_GAME}": "",
    "verify /dev/stdin": (HERE / GAME).read_text("utf-8").replace("B3 hit", "B3 miss", 1),
    "verify data/settings.json": "",
    "verify missing.json": "",
    f"review {PEOPLES_GAME}": "",
    f"review --json {PAPER_GAME}": "",
    f"review --json --placement {GAME}": "",
    "review missing.json": "",
}
# Keys that hold the same things, filled as the games happen to go.
ALIKE = r"^(\d+|home|away)$"
TYPES: dict[type, str] = {bool: "boolean", str: "string", int: "number", float: "number"}
# What a reply may vary in from one engine to the next.
FORMS = {
    r"^error .+": "error REASON",
    r"^ok seabattle.*": "ok NAME",
    r"^ok( [01](\.\d+)?){36}$": "ok 36 CHANCES",
    r"^ok( [A-F]\d(-[A-F]\d)?){4}$": "ok 4 SHIPS",
    r"\b[A-F][1-6]\b": "CELL",
}


def keys_of(value: object, path: str = "") -> Iterator[str]:
    """The path of each value, and its type unless it is null."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys_of(inner, f"{path}.{re.sub(ALIKE, '*', key)}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys_of(inner, f"{path}[]")
    elif path in (".format", ".version"):
        yield f"{path} = {value}"
    elif value is not None:
        yield f"{path}: {TYPES[type(value)]}"
    yield path


def replies_of(requests: str, replies: str) -> Iterator[str]:
    for number, (request, reply) in enumerate(zip(requests.splitlines(), replies.splitlines()), 1):
        for pattern, form in FORMS.items():
            reply = re.sub(pattern, form, reply)
        yield f"{number:02} {request} -> {reply}"
    yield f"{len(replies.splitlines())} replies"


def essentials(facts: set[str]) -> list[str]:
    """Leaves out the bare paths that other facts imply."""
    return sorted(
        fact
        for fact in facts
        if not any(re.match(re.escape(fact) + r"[.:[ ]", other) for other in facts) and fact
    )


def facts_of(program: Path, command: str) -> set[str]:
    run = subprocess.run(
        [program, *shlex.split(command)],
        input=COMMANDS[command],
        cwd=HERE,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    facts = {f"status {run.returncode}"}
    if "--help" in command:
        facts.update(re.findall(r"--[a-z-]+", run.stdout))
    elif "--json" in command:
        facts.update(keys_of(json.loads(run.stdout)))
    elif command in EXACT:
        facts.add(run.stdout)
    elif COMMANDS[command] == CONVERSATION:
        facts.update(replies_of(CONVERSATION, run.stdout))
    return facts


def main() -> int:
    program = Path(sys.argv[1]).resolve()
    if sys.argv[2:] == ["--record"]:
        found = {command: essentials(facts_of(program, command)) for command in COMMANDS}
        RECORDED.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
        return 0
    today = {command: facts_of(program, command) for command in COMMANDS}
    # A game with no mistake lists none, so what a list holds may be shown by another game.
    listed = {fact for facts in today.values() for fact in facts if "_indices[]" in fact}
    lost = [
        f"seabattle-cli {command}: no longer gives {fact}"
        for command, facts in json.loads(RECORDED.read_text("utf-8")).items()
        for fact in sorted(set(facts) - today[command] - listed)
    ]
    print("\n".join(lost))
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())
