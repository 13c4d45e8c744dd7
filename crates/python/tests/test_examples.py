"""The examples, and the code in the manual."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import ackack

EXAMPLES = Path(__file__).parent.parent / "examples"
DOCS = EXAMPLES.parents[2] / "docs"


def test_each_example_scores_half_as_much_as_the_pilot_in_the_same_time(name: str) -> None:
    bot = runpy.run_path(str(EXAMPLES / f"{name}.py"))["bot"]
    example, pilot = (ackack.evaluate(player, range(5), name, max_frames=6000) for player in (bot, ackack.Pilot()))
    assert example.mean > pilot.mean / 2 > 0


def test_learning_reaches_five_times_the_score_of_random_play() -> None:
    command = [sys.executable, EXAMPLES / "learn.py", "--generations", "10", "--games", "50"]
    summary = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()[-1]
    learnt, by_chance = re.search(r"scores (\S+) .* random play (\S+)\. ", summary).groups()
    # Random play scores next to nothing, so the bar is set as if it scored 10.
    assert float(learnt) >= 5 * max(float(by_chance), 10)


def test_the_manuals_code_runs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "bots.md").read_text(encoding="utf-8"), re.DOTALL)
    exec("\n".join(blocks), {})
    assert "standing bot" in (tmp_path / "best.replay").read_text()


def test_the_reference_numbers_every_kind_as_the_arrays_do() -> None:
    listed = re.findall(r"\| (\d+) `(\w+)` \|", (DOCS / "bots-reference.md").read_text(encoding="utf-8"))
    assert {(int(number), kind) for number, kind in listed} == set(enumerate(ackack.KINDS)) - {(0, "empty")}
