"""Records that came through a messenger, or hold values too big to print."""

import pytest

import gamester

RECORD = """format = 1
game = "hannikin"
players = ["Anna", "Boris"]
[[deal]]
  pack = "3S QH ..."
  moves = [
    "Anna: stick",
  ]
"""


@pytest.mark.parametrize("space", "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000")
def test_other_spaces_are_read_as_spaces(space):
    assert gamester.replay(RECORD.replace(" ", space)).record() == gamester.replay(RECORD).record()


@pytest.mark.parametrize("end", ["\r", "\u2028", "\x85", "\n\u200b", "\u200e\n\u2066", "\n\ufeff"])
def test_other_line_ends_and_invisible_marks_are_read(end):
    assert gamester.replay(RECORD.replace("\n", end)).record() == gamester.replay(RECORD).record()


@pytest.mark.parametrize("fence", ["```", "\n```toml"])
def test_the_marks_of_a_code_block_are_left_out(fence):
    pasted = f"{fence}\n{RECORD}```\n"
    assert gamester.replay(pasted).record() == gamester.replay(RECORD).record()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"a\\"\u00a0#\u200b"', 'a"\u00a0#\u200b'),
        ("'a\\'", "a\\"),
        ('"""a\n"\u00a0""""', 'a\n"\u00a0"'),
        ("'''a\n'\u00a0''''", "a\n'\u00a0'"),
    ],
)
def test_text_keeps_its_own_spaces(written, meant):
    text = f"# Anna's\u2028night\nnotes\u00a0= {written}\u00a0\n\u00a0{RECORD}"
    assert gamester.replay(text).remarks == {"notes": meant}


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("notes = " + "[" * 400 + "]" * 400, "100 deep"),
        ("place = " + ("{" + "a." * 30 + "a = ") * 50 + "1" + "}" * 50, "100 deep"),
        ("date = [0x" + "f" * 5000 + "]", "too long"),
        ("a.\u00a0" * 50_000 + "b = 1", "32 parts"),
    ],
    ids=["lists", "tables", "number", "key"],
)
def test_values_too_big_to_print_are_refused(line, hint):
    with pytest.raises(gamester.BadRecord, match=hint) as refusal:
        gamester.replay(f"{line}\n{RECORD}")
    assert refusal.value.code == "bad_toml"


def test_the_deepest_notes_are_copied_and_written_again():
    match = gamester.replay("notes = " + "[" * 100 + "1" + "]" * 100 + "\n" + RECORD)
    assert gamester.replay(match.copy().record()).remarks == match.remarks
