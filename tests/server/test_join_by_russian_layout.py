"""`gamester join`, with a code that was typed in the Russian layout."""

import pytest
from server.test_join_command import Table

pytestmark = pytest.mark.server(speed=40)


def test_a_code_in_the_russian_layout_finds_its_table(server, tmp_path):
    table = Table(server, tmp_path, "hannikin", "instant", deals=1)
    typed = table.code.translate(str.maketrans("DFGJKLMNQRSTVWZ", "ваполдьтйкыемця"))
    table.link = f"{server.url}/t/{typed}"
    assert "The bill" in table.join("--name", "Ann", typed="1\n" * 50)
    assert table.state()["status"] == "over"
