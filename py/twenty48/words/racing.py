"""Races in words. Times are in milliseconds."""

from twenty48.game.records.races import BestRace, Race, tenths
from twenty48.words.language import _, decimal, decimal_mark, listed, sentences

NO_TIME_YET = _("No time yet")

_FLAWS = {
    "clock": _("This device’s clock was set back, so this cannot be your best time."),
    "coach": _("The coach has seen these tiles, so this cannot be your best time."),
}


def name(goal: int) -> str:
    return _("Race to {tile}").format(tile=goal)


def clock(milliseconds: int) -> str:
    """In whole seconds."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def time(milliseconds: int) -> str:
    return f"{clock(milliseconds)}{decimal_mark()}{tenths(milliseconds) % 10}"


def start(race: Race, best: BestRace | None) -> str:
    if race.to_beat:
        said = _("Make {tile} in under {time} to beat your friend.")
        return said.format(tile=race.goal, time=time(race.to_beat))
    aim = _("Make {tile} as fast as you can.").format(tile=race.goal)
    if best:
        return sentences(aim, _("Your best is {time}.").format(time=time(best.time)))
    return sentences(aim, _("The clock starts with your first move."))


def split(race: Race) -> str:
    return _("{tile} in {time}").format(tile=race.last_split_tile, time=time(race.splits[-1]))


def standing(race: Race) -> str:
    """Against the player's best, at the last split."""
    if race.flaw:
        return _FLAWS[race.flaw]
    if race.lead is None:
        return ""
    if not race.lead:
        return _("You are level with your best time.")
    if race.lead > 0:
        return _("{time} ahead of your best.").format(time=_gap(race.lead))
    return _("{time} behind your best.").format(time=_gap(race.lead))


def to_beat_note(race: Race) -> str:
    # Translators: A friend’s time, which the player is to beat.
    return _("beat {time}").format(time=time(race.to_beat)) if race.to_beat else ""


def finish(race: Race, moves: int) -> tuple[str, str]:
    """A title and a detail."""
    is_record = race.lead is not None and race.lead > 0
    return split(race), _("Your best time!") if is_record else speed(moves, race.time)


def against_friend(race: Race) -> str:
    if race.flaw or not race.to_beat:
        return ""
    lead = tenths(race.to_beat) - tenths(race.time)
    if not lead:
        return _("You tied with your friend!")
    if lead > 0:
        return _("You beat your friend by {time}!").format(time=_gap(lead))
    return _("Your friend was {time} faster.").format(time=_gap(lead))


def speed(moves: int, milliseconds: int) -> str:
    """The clock starts with the first move, so that one took no time."""
    rate = decimal(1000 * (moves - 1) / max(milliseconds, 1))
    # Translators: The number always has a decimal, as 2.5 does.
    return _("{number} moves a second").format(number=rate)


def shared(race: Race, moves: int) -> str:
    if not race.time_counts:
        return _("Race me to {tile} in twenty48, with the same tiles.").format(tile=race.goal)
    lines = [
        _("twenty48 race to {tile}").format(tile=race.goal),
        f"⏱️ {listed([time(race.time), speed(moves, race.time)])}",
        _("Can you beat it, with the same tiles?"),
    ]
    return "\n".join(lines)


def _gap(lead: int) -> str:
    size = 100 * abs(lead)
    # Translators: Seconds.
    return _("{number} s").format(number=decimal(size / 1000)) if size < 60_000 else time(size)
