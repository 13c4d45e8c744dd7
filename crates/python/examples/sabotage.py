"""A bot for Sabotage that leads the lowest enemy."""

import math

import ackack


def bot(game: ackack.Game) -> ackack.Action:
    enemies = game.objects("bomb") or game.objects("trooper", "helicopter", "jet")
    enemies = [enemy for enemy in enemies if 0 < enemy.x < 266 and enemy.y < 155]
    if not enemies:
        return ackack.Action()
    enemy = max(enemies, key=lambda enemy: enemy.y)
    flight = math.dist(enemy.after(8), (133, 167)) / 12  # A shell flies 12 dots in a frame.
    notch = game.notch_at(*enemy.after(flight + 1))
    return ackack.Action(notch, fire=game.frame % (2 if enemy.kind == "bomb" else 8) == 0)


if __name__ == "__main__":
    evaluation = ackack.evaluate(bot, range(100), "sabotage")
    print(evaluation)
    evaluation.best.save_replay("sabotage.replay")
