import json
from pathlib import Path

import pytest

CHECKS = [
    pytest.param(path.parent, check, id=f"{path.parent.name}-{number}")
    for path in sorted(Path(__file__).parent.glob("data/*/*/expected.json"))
    for number, check in enumerate(json.loads(path.read_text())["checks"])
]


def matches(got, wanted):
    if isinstance(wanted, dict) and "$near" in wanted:
        return got == pytest.approx(wanted["$near"], rel=0.005)
    if isinstance(wanted, dict) and "$has" in wanted:
        return pairs_up(got, wanted["$has"])
    if isinstance(wanted, dict):
        return all(key in got and matches(got[key], value) for key, value in wanted.items())
    if isinstance(wanted, list) and wanted and isinstance(wanted[0], dict):
        return len(got) == len(wanted) and pairs_up(got, wanted)
    return got == wanted


def pairs_up(got, wanted):
    return not wanted or any(
        matches(one, wanted[0]) and pairs_up(got[:n] + got[n + 1 :], wanted[1:]) for n, one in enumerate(got)
    )


@pytest.mark.parametrize(("folder", "check"), CHECKS)
def test_the_command_gives_the_known_answer(command, monkeypatch, folder, check):
    monkeypatch.chdir(folder)
    arguments = [found for text in check["args"] for found in sorted(Path().glob(text)) or [text]]
    assert matches(command(*arguments, "--json"), check["expect"])
    assert command(*arguments).strip()
