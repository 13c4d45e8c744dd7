"""The plain interface, and `evaluate`."""

import copy
import os
import pickle
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest

import ackack
from ackack import Action, Game, Pilot


def flown(name: str, frames: int, seed: int = 0, **settings: object) -> Game:
    game = Game(name, seed, max_frames=frames, **settings)
    Pilot().finish(game)
    return game


def test_a_bomb_let_go_in_frame_32_hits_the_first_tank() -> None:
    game = Game("bomber")
    rewards = [game.step(Action(), 31), game.step(Action(fire=True)), game.step(Action(), 100)]
    assert (rewards, game.score, game.frame) == ([0, 0, 10], 10, 132)


def test_objects_are_found_by_kind_and_move_as_they_say() -> None:
    game = Game("sabotage")
    while not game.objects("helicopter"):
        game.step(Action())
    (helicopter,) = game.objects("helicopter")
    assert [thing.kind for thing in game.objects()] == ["gun", "helicopter"]
    game.step(Action(), 5)
    assert abs(helicopter.vx) == 3
    assert (game.objects("helicopter")[0].x, helicopter.y) == helicopter.after(5)


def test_a_point_above_the_gun_is_at_the_middle_notch() -> None:
    game = Game("sabotage")
    assert (game.notches, game.notch_at(134, 0), game.notch_at(-500, 167)) == (49, 24, 0)


def test_the_pilot_plays_the_same_by_the_frame_as_at_once(name: str) -> None:
    pilot = Pilot()
    by_frame = ackack.evaluate(lambda game: pilot(game), [5, 5, 6], name, max_frames=2000)
    assert by_frame.scores == [flown(name, 2000, seed).score for seed in (5, 5, 6)]
    assert by_frame.best.checksum == flown(name, 2000, by_frame.best.seed).checksum


def test_an_evaluation_counts_every_game_and_keeps_the_first_best() -> None:
    def hits_on_odd_seeds(game: Game) -> Action:
        return Action(fire=game.frame == 31 and game.seed % 2 == 1)

    evaluation = ackack.evaluate(hits_on_odd_seeds, range(4), "bomber", max_frames=200)
    assert (evaluation.seeds, evaluation.scores) == ([0, 1, 2, 3], [0, 10, 0, 10])
    assert str(evaluation) == "games 4, mean 5.0, median 5, worst 0, best 10 (seed 1)"


@pytest.mark.parametrize("progress", [True, False])
def test_a_slow_evaluation_shows_its_progress(progress: bool, capsys: pytest.CaptureFixture[str]) -> None:
    def slow(_: Game) -> Action:
        time.sleep(0.3)
        return Action()

    ackack.evaluate(slow, range(2), progress=progress, max_frames=1)
    assert ("2/2" in capsys.readouterr().err) == progress


def test_copies_and_pickles_play_on_exactly_and_apart(name: str) -> None:
    game, pilot = Game(name, 3), Pilot()
    for _ in range(700):
        game.step(pilot(game))
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for each in [game, *twins]:
        each.step(Action(fire=True), 100)
    for twin in twins:
        assert (twin.frame, twin.checksum, twin.notch) == (800, game.checksum, game.notch)
        assert np.array_equal(twin.picture(), game.picture())


def test_actions_and_objects_can_be_kept() -> None:
    values = [Action(3, True), *Game("bomber").objects()]
    assert pickle.loads(pickle.dumps(values)) == copy.deepcopy(values) == values


def test_a_map_is_read_from_a_file_and_travels_in_a_pickle(tmp_path: Path) -> None:
    (tmp_path / "white.map").write_bytes(b"\x7f" * 40 * 92)
    game = pickle.loads(pickle.dumps(Game("phantoms", map=tmp_path / "white.map")))
    assert game.objects("sight")[0].detail == 30
    assert (game.picture()[191, 5:275] == 255).all()


def test_a_gif_has_the_last_frames(tmp_path: Path) -> None:
    flown("bomber", 200).save_gif(tmp_path / "end.gif", frames=12)
    gif = (tmp_path / "end.gif").read_bytes()
    graphic_control_block = b"\x00\x21\xf9\x04"
    assert (gif[:6], gif.count(graphic_control_block)) == (b"GIF89a", 12)


@pytest.mark.skipif("ACKACK_PROGRAM" not in os.environ, reason="ACKACK_PROGRAM names the desktop program")
def test_the_desktop_program_plays_and_inspects_what_is_saved(name: str, tmp_path: Path) -> None:
    def output(*arguments: object) -> str:
        command = [os.environ["ACKACK_PROGRAM"], *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    game, file = flown(name, 900, seed=2), tmp_path / "bot.replay"
    game.save_replay(file)
    assert "standing bot" in file.read_text().splitlines()
    for replay in (file, game.link("https://example.org/")):
        assert f"ok, 900 frames, score {game.score}" in output("verify", replay)
    assert "Events" in output("inspect", file, "--frame", 500)
    assert game.checksum in output("run", name, "--pilot", "--seed", 2, "--frames", 900)
