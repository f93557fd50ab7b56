"""A player who gave no name is "you"."""

import json
import random

import pytest

import gamester
from gamester.catalogue import game_names
from gamester.scene import plain, scene, story
from gamester.scene.second_person import STAND_IN_NAMES
from gamester.words import LANGUAGES, words_in


def told(game, players, language, seed, *, as_replay=False, **options):
    """All that the first seat is shown in a short random match."""
    match, rng = (
        gamester.new_match(game, players=players, seed=seed, **options),
        random.Random(seed),
    )
    words, shown = words_in(language), []
    while not match.over:
        match.next_deal()
        while match.to_act:
            shown.append(scene(match.view(0), words))
            match.play(seat := match.to_act[0], rng.choice(match.legal_moves(seat)))
        shown += [scene(match.view(0), words), *story(match.view(0), words)]
        if as_replay:
            for view in match.open_view(), match.view(1):
                shown += [scene(view, words, replay=True), *story(view, words, replay=True)]
    return json.dumps(plain(shown), ensure_ascii=False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", game_names())
def test_the_stand_in_name_is_never_shown(game, language):
    name = words_in(language).say("Guest")
    assert name in STAND_IN_NAMES
    more = {"blind_sales": True} if game == "speculant" else {}
    for seed in range(2):
        text = told(
            game,
            [name, "Badger", "Fox"],
            language,
            seed,
            deals=3,
            dealer=seed,
            as_replay=True,
            **more,
        )
        assert [part for part in text.split('"') if name in part] == []


def test_sentences_are_in_the_second_person_and_the_seat_is_called_you():
    text = told("one-and-thirty", ["Guest", "Badger"], "en", 1, deals=4)
    assert all(f'"{each}"' in text for each in ("You", "You stick.", "Badger sticks."))


def test_among_people_a_guest_keeps_that_name():
    assert '"Guest sticks."' in told("one-and-thirty", ["Guest", "Anna"], "en", 1, deals=4)
