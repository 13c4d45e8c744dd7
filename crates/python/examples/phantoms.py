"""A bot for Phantoms Five that sidesteps the flak, bombs rich ground, and keeps its guns on the primary."""

import ackack

HOME = 40  # A notch to the right of the camp and the hospital.


def bot(game: ackack.Game) -> ackack.Action:
    for guns in game.objects("gun"):
        for primary in game.objects("primary"):
            # Letting go of the button reloads.
            return ackack.Action(game.notch_at(primary.x, primary.y), fire=guns.detail > 0)
    for plane in game.objects("plane"):
        (sight,) = game.objects("sight")
        is_safe = all(abs(place.x - sight.x) > place.width / 2 + 7 for place in game.objects("pow", "hospital"))
        return ackack.Action(steer(game, plane), fire=is_safe and sight.detail > 10)
    return ackack.Action()


def steer(game: ackack.Game, plane: ackack.Object) -> int:
    for flak in game.objects("aimed_flak", "flak"):
        # Flak hits within about ten notches, so go to the nearer side of it.
        middle = game.notch_at(flak.x, flak.y)
        sides = [notch for notch in (middle - 8, middle + 12) if 0 <= notch < game.notches]
        if middle - 8 <= plane.detail <= middle + 12:
            return min(sides, key=lambda notch: abs(notch - plane.detail))
        return plane.detail
    return HOME


if __name__ == "__main__":
    evaluation = ackack.evaluate(bot, range(100), "phantoms")
    print(evaluation)
    evaluation.best.save_replay("phantoms.replay")
