"""Table codes, as people type them."""

import pytest

from gamester.tables.tokens import new_code, read_code

RUSSIAN_LAYOUT = str.maketrans("QWERTYUIOPASDFGHJKLZXCVBNM", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ")
LOOK_ALIKES = str.maketrans("KMT", "КМТ")


@pytest.mark.parametrize(
    ("typed", "code"),
    [("МЕЛТ", "VTKN"), ("ме-лт ", "VTKN"), ("КМТТ", "KMTT"), ("dкмf", "DKMF"), ("rvnn", "RVNN")],
)
def test_reading_a_code(typed, code):
    assert read_code(typed) == code


def test_every_new_code_can_be_typed_in_either_russian_way():
    # Two letters, so that one in 25 would otherwise be of R, V and N alone.
    for code in {new_code(2) for _ in range(5000)}:
        assert read_code(code.translate(RUSSIAN_LAYOUT)) == code
        assert read_code(code.translate(LOOK_ALIKES)) == code
