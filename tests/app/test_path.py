"""The path: which games tell of the player, and what they are given to do next."""

from functools import cache

from tests.games import AppTab, MemoryStore, played, with_games
from tools import pupils
from twenty48.app import backup
from twenty48.app.path import Path
from twenty48.game.formats.links import Topic
from twenty48.game.place import GUIDED
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt, Guide
from twenty48.game.records.puzzles import Learning
from twenty48.saving.kinds import LEARNING
from twenty48.saving.library import Library
from twenty48.saving.stored_game import Saved
from twenty48.words.lessons import lessons_on


def games_of(player, count=3):
    return [pupils.played(player, f"game {number}") for number in range(count)]


@cache
def wins():
    return [game for game in games_of(pupils.pupil(), 8) if game.game.won][:2]


def next_link(library):
    return Path(library).next_offer.link


def test_a_newcomer_takes_the_first_lesson_and_then_plays_with_the_coach():
    library = Library(MemoryStore())
    assert next_link(library) == Topic(1)
    library.write(LEARNING, "", Learning(lessons=frozenset({1})))
    assert next_link(library) == GUIDED


def test_lessons_on_the_habit_take_turns_with_practice():
    games = games_of(pupils.pupil(["corner", "row"]))
    library = Library(with_games(games))
    first, second = lessons_on("merge")
    assert next_link(library) == Topic(first)
    library.write(LEARNING, "", Learning(lessons=frozenset({first})))
    assert next_link(library) == GUIDED
    guided = Attempt.begin(GUIDED, dates.now()).with_guide(Guide(512, "merge", "down left"))
    library.save(guided._replace(result=guided.result._replace(lost_before=True)))
    assert next_link(library) == Topic(second)


def test_the_habits_that_are_lacking_take_turns_and_none_is_far_above_the_step():
    library, ideas = Library(with_games(games_of(pupils.masher))), []
    for _ in range(7):
        ideas.append(Path(library).diagnosis_at(512).idea)
        begun = Attempt.begin(GUIDED, dates.now()).with_guide(Guide(512, ideas[-1], "down left"))
        library.save(Saved(begun.moved_to(played(1000), dates.now()).result))
    assert ideas == ["row"] * 3 + ["merge"] * 3 + ["row"]


def test_the_step_comes_from_results_whose_moves_have_gone_and_follows_an_import():
    tab = AppTab(with_games(wins()))
    for saved in tab.library.games():
        tab.library.save(saved._replace(play=None) if saved.result.moves else saved)
    other = AppTab()
    assert other.library.goal() == 256
    other.run(backup.import_file, backup.exported(tab).encode())
    assert Path(tab.library).step.goal == other.library.goal() == 4096


def test_a_damaged_step_is_counted_again_with_no_alarm_and_looking_at_it_stores_nothing():
    store = with_games(wins())
    store.data["ladder"] = "{"
    tab = AppTab(store)
    assert (tab.library.goal(), tab.told) == (4096, "")
    before = dict(store.data)
    assert Path(tab.library).step.goal == tab.library.goal()
    assert store.data == before


def test_a_tile_made_in_a_game_that_is_then_given_up_moves_the_step_that_start_up_shows():
    tab = AppTab(fragment=f"seed={wins()[0].start.seed}")
    assert tab.library.goal() == 256
    tab.replay(wins()[0], until=512)
    assert Library(tab.store).goal() == 1024
    tab.store.full_reads = 0
    assert (Library(tab.store).goal(), tab.store.full_reads) == (1024, 0)


def test_a_winner_is_never_sent_back_to_the_basics_by_games_given_up():
    given_up = [game.seek(60).without_undone() for game in games_of(pupils.greedy, 6)]
    assert Path(Library(with_games(given_up))).diagnosis.habit == "corner"
    library = Library(with_games(wins() + given_up))
    assert Path(library).diagnosis.stage == "wins"
    assert [next_link(library).lesson] == lessons_on("feed")


def test_practice_and_other_sizes_say_nothing_of_the_player():
    tab = AppTab(fragment="board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,4").play(80)
    tab.choose_size(5)
    assert Path(tab.play(80).library).diagnosis.stage == "too-few-games"


def test_games_that_were_barely_begun_do_not_push_out_the_rest():
    begun = [played(3, seed=f"short {number}") for number in range(10)]
    library = Library(with_games(games_of(pupils.greedy) + begun))
    assert Path(library).diagnosis.habit == "corner"
