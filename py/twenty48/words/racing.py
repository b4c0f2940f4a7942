"""Races in words. Times are in milliseconds."""

from twenty48.game.records.races import BestRace, Race

NO_TIME_YET = "No time yet"

_FLAWS = {
    "clock": "This device’s clock was set back, so this cannot be your best time.",
    "coach": "The coach has seen these tiles, so this cannot be your best time.",
}


def clock(milliseconds: int) -> str:
    """In whole seconds."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def time(milliseconds: int) -> str:
    return f"{clock(milliseconds)}.{milliseconds % 1000 // 100}"


def start(race: Race, best: BestRace | None) -> str:
    if race.to_beat:
        return f"Make {race.goal} in under {time(race.to_beat)} to beat your friend."
    if best:
        return f"Make {race.goal} as fast as you can. Your best is {time(best.time)}."
    return f"Make {race.goal} as fast as you can. The clock starts with your first move."


def split(race: Race) -> str:
    return f"{race.last_split_tile} in {time(race.splits[-1])}"


def standing(race: Race) -> str:
    """Against the player's best, at the last split."""
    if race.flaw:
        return _FLAWS[race.flaw]
    if race.lead is None:
        return ""
    if race.lead >= 0:
        return f"{_gap(race.lead)} ahead of your best."
    return f"{_gap(race.lead)} behind your best."


def to_beat_note(race: Race) -> str:
    return f"beat {time(race.to_beat)}" if race.to_beat else ""


def finish(race: Race, moves: int) -> tuple[str, str]:
    """A title and a detail."""
    is_record = race.lead is not None and race.lead > 0
    return split(race), "Your best time!" if is_record else speed(moves, race.time)


def against_friend(race: Race) -> str:
    if race.flaw or not race.to_beat:
        return ""
    if time(race.time) == time(race.to_beat):
        return "You tied with your friend!"
    if race.time < race.to_beat:
        return f"You beat your friend by {_gap(race.to_beat - race.time)}!"
    return f"Your friend was {_gap(race.time - race.to_beat)} faster."


def speed(moves: int, milliseconds: int) -> str:
    """The clock starts with the first move, so that one took no time."""
    return f"{1000 * (moves - 1) / max(milliseconds, 1):.1f} moves a second"


def shared(race: Race, moves: int) -> str:
    if race.flaw or not race.is_won:
        return f"Race me to {race.goal} in twenty48, with the same tiles."
    figures = f"⏱️ {time(race.time)}, {speed(moves, race.time)}"
    return f"twenty48 race to {race.goal}\n{figures}\nCan you beat it, with the same tiles?"


def _gap(milliseconds: int) -> str:
    size = abs(milliseconds)
    return f"{size / 1000:.1f} s" if size < 60_000 else clock(size)
