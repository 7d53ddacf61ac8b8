"""A race's rules, its clock and its computers; and what a seat's view shows."""

import json
import pickle
from collections import Counter

import pytest
from support import refused

import kumimoji as km

EASY, EXPERT = km.Computer("easy"), km.Computer("expert")


def small_race(bag="cat dog se", seats=("Aki", "Ben")):
    return km.Race(km.Deal(bag, hand_size=3), seats)


def test_a_draw_gives_a_tile_to_everyone_still_in():
    race = small_race("cat dog hen xyz", ["a", "b", "c"]).apply(1, "resign")
    race = race.apply(2, "lay", "hen", 0, 0).apply(2, "draw")
    assert ["".join(player.hand) for player in race.players] == ["caty", "dog", "x"]
    assert race.refusal(1, "sort") == "resigned"


def test_finishing_needs_too_few_tiles_for_a_draw():
    race = small_race().apply(0, "lay", "cat", 0, 0)
    assert (race.refusal(0, "finish"), race.refusal(1, "finish")) == ("too_early", "hand_not_empty")
    race = race.apply(0, "draw").apply(0, "lay", "cats", 0, 0).apply(0, "finish")
    assert (race.over, race.winners, race.refusal(1, "sort")) == (True, (0,), "over")


def test_the_last_one_in_must_still_finish():
    race = small_race().apply(0, "resign")
    assert not race.over
    race = race.apply(1, "resign")
    assert (race.over, race.winners) == (True, ())


def test_a_traded_tile_goes_anywhere_in_the_bag():
    places = set()
    for seed in range(60):
        deal = km.Deal("q" + "e" * 5 + "aiou" * 2, hand_size=3)
        race = km.Race(deal, ["a", "b"]).shuffled(seed).apply(0, "trade", 0)
        places.add(json.loads(race.to_json())["bag"].index("q"))
    assert places == set(range(6))


def test_a_move_costs_its_new_squares():
    race = small_race("cat dog seee")
    assert [race.cost(0, "lay", "cat", 0, 0), race.cost(0, "trade", 0)] == [3, 1]
    race = race.apply(0, "lay", "cat", 0, 0)
    assert [race.cost(0, name) for name in ("draw", "lift_all", "sort", "resign")] == [0] * 4
    assert race.cost(0, "arrange", "act") == 2


def test_a_begun_move_lands_when_it_is_paid_for():
    race = small_race().begin(0, "lay", "cat", 0, 0)
    assert race.free_seats == (1,)
    with refused("under_way"):
        race.begin(0, "sort")
    assert not race.advance(2).players[0].grid
    assert len(race.advance(3).players[0].grid) == 3
    assert race.advance(50, until_free=True).ticks == 3


def test_a_begun_move_is_dropped_once_it_is_illegal():
    race = small_race("cat dog see").begin(0, "trade", 0).apply(1, "trade", 0).advance(1)
    assert race.players[0].hand == ("c", "a", "t")
    assert 0 in race.free_seats


def test_pace_multiplies_every_cost():
    quick, slow = (
        km.Race(km.generate(5), [km.Computer("expert", pace=pace)]).autoplay() for pace in (1, 7)
    )
    assert (slow.ticks, slow.players) == (7 * quick.ticks, quick.players)


def test_time_may_pass_in_any_slices_and_through_saves():
    race = sliced = km.Race(km.generate(9), [EXPERT, EASY, "Aki"])
    for _ in range(12):
        sliced = pickle.loads(pickle.dumps(sliced.advance(1)))
    assert sliced == race.advance(12) == race.autoplay(max_ticks=12)


def test_ties_favour_no_seat():
    firsts = Counter(km.Race(km.generate(seed), ["a", "b"]).free_seats[0] for seed in range(200))
    assert 80 < firsts[0] < 120


def test_a_stuck_computer_waits_only_while_a_draw_can_come():
    race = small_race("qqq cat qs", [EXPERT, "Aki"]).advance(50)
    assert not race.players[0].resigned
    race = race.apply(1, "lay", "cat", 0, 0).apply(1, "draw").advance(0)
    assert race.players[0].resigned


def test_easy_finishes_alone_and_loses_to_the_expert():
    deals = [km.generate(seed) for seed in range(40)]
    assert sum(km.Race(deal, [EASY]).autoplay().winners == (0,) for deal in deals) >= 36
    assert sum(km.Race(deal, [EASY, EXPERT]).autoplay().winners == (1,) for deal in deals) >= 26


@pytest.mark.parametrize("count", [0, 9])
def test_a_race_has_one_to_eight_seats(count):
    with refused("seat_count", "a race has 1 to 8"):
        km.Race(km.generate(1), ["a"] * count)


@pytest.mark.parametrize("move", [("sort",), (km.Move("sort", ()),), (0,), (0, km.Move("sort", 1))])
def test_a_move_with_no_seat_or_no_name_is_a_mistake(move):
    with pytest.raises(TypeError):
        small_race().apply(*move)


@pytest.mark.parametrize("kind", [km.Race, km.Party])
def test_hidden_tiles_leave_no_trace_in_a_view(kind):
    deal = km.generate(4)
    hand, hidden = deal.bag[:7], deal.bag[7:]
    other = km.Deal([*hand, *reversed(hidden)])
    one, two = (kind(bag, ["Aki", "Ben"]).seen_by(0) for bag in (deal, other))
    assert one == two
    assert pickle.dumps(one) == pickle.dumps(two)
    assert (one.to_json(), one.to_text()) == (two.to_json(), two.to_text())
    assert Counter(one.unseen) == Counter(hidden)


def test_a_guess_agrees_with_its_view_and_keeps_returned_tiles_last():
    party = km.Party(km.generate(5), ["Aki", "Ben"]).trade(3)
    view = party.seen_by(1)
    guesses = [view.guess(seed) for seed in range(5)]
    assert len({guess.players[0].hand for guess in guesses}) == 5
    assert {(guess.seen_by(1), guess.returned) for guess in guesses} == {(view, party.returned)}


def test_a_returned_wild_does_not_show_the_letter_that_a_rival_gave_it():
    party = km.Party(km.Deal("ca* dog sexyz", hand_size=3), ["Aki", "Ben"])
    assert party.assign(2, "q").trade(2).seen_by(1) == party.trade(2).seen_by(1)


def test_a_client_works_on_its_view_while_it_waits():
    view = km.Party(km.Deal("cat dog see", hand_size=3), ["Aki", "Ben"]).seen_by(1)
    assert view.sort().hand == ("d", "g", "o")
    assert view.lay("dog", 0, 0).refusal("draw") == "not_your_turn"
    view = small_race("cat dog see").seen_by(1)
    assert view.can("trade", 0)
    with refused("hidden"):
        view.trade(0)


def test_every_bit_of_a_secret_counts():
    deal = km.generate(1)
    secrets = [(1 << bit).to_bytes(16) for bit in range(128)]
    assert len({deal.shuffled(secret).bag for secret in secrets}) == 128
    with pytest.raises(TypeError, match="16 bytes or 32 hex digits"):
        deal.shuffled(b"short")


def test_a_save_in_which_a_person_waits_is_refused():
    save = json.loads(small_race().to_json())
    save["players"][0]["waiting"] = True
    with refused("bad_save", "only a computer waits"):
        km.Race.from_json(json.dumps(save))
