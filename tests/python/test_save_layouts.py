"""A save that an editor or another JSON library has rewritten loads as the clean one does."""

import json

import pytest

import kumimoji as km

BOARD = km.tsunagi.Board.decode("A.AB.BC.C", 3)
VALUES = {
    "game": km.generate(5, lexicon="japanese").start().place(0, 0, 0).trade(0),
    "party": km.Party(km.generate(4), ["あき", km.Computer("easy")]).computer_turn(),
    "nonogram": km.nonogram.generate(3, width=5).start().fill(0, 0).mark(1, 1),
    "tsunagi": BOARD.start().press(0, 0).drag_finger(0, 2).lift().press(1, 0).drag_finger(1, 1),
}


def reversed_keys(save):
    return json.loads(save, object_pairs_hook=lambda pairs: dict(reversed(pairs)))


LAYOUTS = {
    "bom": lambda save: "\ufeff" + save,
    "crlf": lambda save: json.dumps(json.loads(save), indent=2).replace("\n", "\r\n") + "\r\n",
    "sorted": lambda save: json.dumps(json.loads(save), sort_keys=True),
    "reversed": lambda save: json.dumps(reversed_keys(save), ensure_ascii=False),
    "tight": lambda save: json.dumps(json.loads(save), separators=(",", ":")),
    "loose": lambda save: "\n\t " + json.dumps(json.loads(save), separators=("\r,\t", " \n: ")),
    "all": lambda save: "\ufeff\r\n" + json.dumps(reversed_keys(save), indent="\t"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", VALUES)
def test_layout_does_not_change_what_loads(kind, layout):
    value = VALUES[kind]
    text = LAYOUTS[layout](value.to_json())
    for document in (text, text.encode(), text.removeprefix("\ufeff").encode("utf-16")):
        assert type(value).from_json(document) == value
