"""Both languages give the same views, models, faces and labels."""

import random

import pytest
from support import refused

import kumimoji as km


@pytest.mark.parametrize("seed", range(8))
def test_looking_around(both, seed):
    rng, view = random.Random(seed), both.view
    box = rng.randint(200, 2000), rng.randint(200, 1200)
    area = view.table_area(both.generate(seed + 1).solution, [km.Square(-9, 30)])
    # Dyadic numbers of few digits, which cross the bridge's JSON exactly.
    seen = view.pan(view.fit(area, *box, least=4), rng.randint(-9000, 9000) / 4, 0.5)
    seen = view.keep_in_reach(view.turn_view((32, *seen[1:]), *box), area, *box)
    seen = view.zoom(seen, 1.5, 100, 60)
    assert seen.tile == 48
    view.overflows(view.turn_area(area, view.next_turn(seed)), seen, *box)
    under = view.square_under(seen, rng.randrange(box[0]), rng.randrange(box[1]))
    assert view.turn_square(*view.unturn_square(*under, seed), seed) == under
    assert view.edge_pan(18, 100, *box) == (4, 0)
    assert view.arrow_step(view.typing_way("down", seed).name, seed) == (1, 0)
    assert view.largest_tile(*box) >= 56


@pytest.mark.parametrize("lexicon", ["english", "japanese"])
def test_models_and_faces(both, lexicon):
    deal = both.generate(3, lexicon=lexicon, level="easy")
    grid = deal.solution
    assert sum(map(bool, both.view.board_model(grid).squares)) == len(grid)
    model = both.view.board_model(grid, both.judge(grid))
    assert {tile.mark for tile in model.squares if tile} == {"sound"}
    for tile in {"*", *(cell.tile for cell in grid.cells())}:
        for locale in ("en", "ja"):
            assert both.view.face(tile, lexicon=lexicon, locale=locale).description


def test_pass_screen(both):
    party = both.Party(both.generate(1), ["Aki", "Ben", "Cy"])
    assert [both.view.pass_screen(party, steps) for steps in (-1, 0, 4)] == [2, 0, 1]


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_labels(both, locale):
    labels = both.view.labels(locale, {"time": "[{clock}]"})
    assert both.view.fill(labels["time"], {"clock": both.view.clock(61_000)}) == "[1:01]"
    assert both.view.edge_pan_delay_ms == 350


def test_refusals(both):
    with refused("out_of_range"):
        both.view.pan((40, 0, 0), 2e12, 0)
    with refused("bad_grid"):
        both.view.board_model(both.Grid.decode("cat"), both.judge(both.Grid.decode("dog")))
    with pytest.raises(ValueError, match="lefty"):
        both.view.labels("en", {"lefty": "x"})
