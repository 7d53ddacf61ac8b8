"""The puzzles' advice, images, ladder and rules, through the command."""

import sys
from pathlib import Path

import pytest

from kumimoji import nonogram, tsunagi

Image = pytest.importorskip("PIL.Image")
CORNER = ("###.", "#...", "#...")


def corner(mode, dark, light, scale=1):
    image = Image.new(mode, (4, 3))
    image.putdata([dark if cell == "#" else light for cell in "".join(CORNER)])
    return image.resize((4 * scale, 3 * scale), Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("name", "mode", "dark", "light"),
    [
        ("a.png", "1", 0, 1),
        ("a.png", "L", 150, 200),
        ("a.png", "I;16", 9000, 60000),
        ("a.png", "RGBA", (0, 0, 0, 255), (0, 0, 0, 0)),
        ("a.png", "RGBA", (255, 255, 255, 255), (255, 255, 255, 0)),
        ("a.jpg", "RGB", (200, 0, 0), (255, 255, 200)),
        ("a.jpg", "CMYK", (0, 0, 0, 255), (0, 0, 0, 0)),
    ],
)
def test_an_image_gives_its_dark_cells(command, name, mode, dark, light):
    corner(mode, dark, light, scale=16).save(name)
    assert command(f"nonogram from-image {name} --size 4 --json").data["picture"] == list(CORNER)


def test_pixel_art_keeps_its_size_and_a_photograph_its_way_up(command):
    corner("L", 0, 255).save("a.png")
    assert nonogram.Puzzle.from_text(command("nonogram from-image a.png").out).deduce().solved
    inverted = command("nonogram from-image a.png --invert --format picture").out
    assert inverted.split() == ["...#", ".###", ".###"]
    assert "#" not in command("nonogram from-image a.png --threshold 1 --invert --json").data["id"]
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise
    corner("L", 0, 255, scale=16).rotate(90, expand=True).save("a.jpg", exif=exif)
    assert command("nonogram from-image a.jpg --size 4 --json").data["picture"] == list(CORNER)


def test_a_repair_is_reported(command):
    Image.frombytes("L", (2, 2), bytes([0, 255, 255, 0])).save("a.png")
    assert "1 cell given" in command("nonogram from-image a.png").err
    assert command("nonogram from-image a.png --repair cells --json").data["changed"] == 1
    assert "--repair cells" in command("nonogram from-image a.png --format non").err


def test_bad_images_are_named(command, monkeypatch):
    corner("L", 0, 255, scale=30).save("a.png")
    Path("cut.png").write_bytes(Path("a.png").read_bytes()[:70])
    Path("text.png").write_text("hello")
    for arguments, cause in [
        ("cut.png", "cut.png is damaged"),
        ("text.png", "not a PNG or a JPEG"),
        ("a.png --size 129", "from 1 to 128"),
        ("a.png --threshold 256", "from 1 to 255"),
    ]:
        result = command(f"nonogram from-image {arguments}")
        assert result.status == 2
        assert cause in result.err
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10_000)
    assert "too many pixels" in command("nonogram from-image a.png").err
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    assert '".[image]"' in command("nonogram from-image a.png").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_advice_on_a_saved_game(command, encoding):
    shading = nonogram.Puzzle.from_picture(CORNER).start().fill(2, 3)
    joining = tsunagi.Board.decode("A.AB.BC.C", 3).start().press(0, 0).drag_finger(0, 1)
    joining = joining.drag_finger(1, 1).lift()
    for name, game, reason in [
        ("nonogram", shading, "mistake"),
        ("tsunagi", joining, "wrong_line"),
    ]:
        Path("save.json").write_text(game.to_json(), encoding)
        (first,) = command(f"{name} advice save.json --json").data["advice"]
        assert (first["reason"], first["sentence"]) == (reason, game.advice().sentence)
        whole = command(f"{name} advice save.json --all --locale ja")
        assert whole.out.startswith(game.advice(locale="ja").sentence)
        assert whole.status == 0
        assert whole.out.endswith("Solved.\n")


def test_a_board_with_no_answer_has_no_advice(command):
    result = command("tsunagi advice --code ABBA")
    assert result.status == 1
    assert "No advice" in result.out


def test_generating_to_order_and_the_ladder(command):
    made = command("tsunagi generate 7 --width 9 --height 6 --difficulty 4 --pairs 9 --json").data
    assert (made["width"], made["height"], made["difficulty"]) == (9, 6, 4)
    codes = [level.board.encode() for level in tsunagi.ladder(7, count=8)]
    assert command("tsunagi ladder 7 --count 8 --format code").out.split() == codes
    assert command("tsunagi ladder 7 --count 8 --json").data["levels"][6]["teaches"] == "bridges"
    Path("levels.txt").write_text(command("tsunagi ladder 7 --count 8").out)
    assert command("tsunagi solve levels.txt").out.count("One answer.") == 8
