"""A bot for Bomber that lets go when the bomb and the tank will meet."""

import ackack

FALL = 46  # Frames that a bomb takes to come down.


def bot(game: ackack.Game) -> ackack.Action:
    (bomb,) = game.objects("bomb")
    # The field is 256 dots wide, and wraps round.
    gaps = [(bomb.after(FALL)[0] - tank.after(FALL)[0] + 128) % 256 - 128 for tank in game.objects("tank")]
    return ackack.Action(fire=any(abs(gap) <= 3 for gap in gaps))


if __name__ == "__main__":
    evaluation = ackack.evaluate(bot, range(100), "bomber")
    print(evaluation)
    evaluation.best.save_replay("bomber.replay")
