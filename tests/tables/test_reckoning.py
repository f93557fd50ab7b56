"""Chips follow people through an evening, and are settled once."""

import random
from collections import Counter

import pytest
from in_process import Person, ok, play_out, refusal

from gamester.core.settlement import with_pot_returned
from gamester.tables.timing.paces import PACES

WEEK = 7 * 86_400
FIRST_WINS = "KC QC JC 2C 3C 4C ..."


def get(person, path, **query):
    return ok(person.request("GET", path, "ui", params=query))


def rows(person):
    overall = get(person, "standings")["overall"]
    return [(row["name"], row["chips"], row["wins"], row["matches"]) for row in overall]


def debts(person):
    return [
        (each["tonight"], [(line["payer"], line["payee"], line["chips"]) for line in lines])
        for each in get(person, "settlement")["reckonings"]
        for lines in [each["settlement"]["lines"]]
    ]


def both_stick(*people):
    for person in people:
        ok(person.move("stick"))


def one_match(host, *people):
    """The first seat wins 2 from each of the others."""
    number = ok(host.post("start"))["match"]
    both_stick(*people)
    ok(host.post("next", match=number))


@pytest.fixture
def pair(app, stack_the_pack):
    stack_the_pack(FIRST_WINS)
    return app.table("one-and-thirty", options={"deals": 1}, start=False)


def test_a_newcomer_under_a_leavers_name_is_another_person(pair):
    anna, boris = pair
    one_match(anna, anna, boris)
    ok(anna.ui("remove", member=0))
    newcomer = boris.invite("Anna")
    one_match(boris, boris, newcomer)
    assert rows(boris) == [("Anna (earlier)", 2, 1, 1), ("Boris", 0, 1, 2), ("Anna", -2, 0, 1)]
    assert debts(boris) == [(True, [("Anna", "Anna (earlier)", "2 chips")])]


def test_taking_a_leavers_name_takes_none_of_their_chips(pair):
    anna, boris = pair
    one_match(anna, anna, boris)
    ok(anna.ui("remove", member=0))
    ok(boris.ui("rename", member=1, name="Anna"))
    assert debts(boris) == [(True, [("Anna", "Anna (earlier)", "2 chips")])]
    assert [row["name"] for row in boris.connect().room["evening"]] == ["Anna (earlier)", "Anna"]


def test_the_host_says_who_has_come_back_and_can_take_that_back(pair):
    anna, boris = pair
    one_match(anna, anna, boris)
    ok(boris.ui("remove", member=1))
    again = anna.invite("Borya")
    one_match(anna, anna, again)
    assert get(anna, "earlier-people", member=2) == [
        {"id": 1, "name": "Boris", "chips": -2, "same": False}
    ]
    assert refusal(again.ui("same-person", member=2, was=1, same=True)) == (403, "not_host")
    assert refusal(anna.ui("same-person", member=2, was=0, same=True)) == (422, "bad_request")
    for _ in range(2):
        ok(anna.ui("same-person", member=2, was=1, same=True))
    assert rows(anna) == [("Anna", 4, 2, 2), ("Borya", -4, 0, 2)]
    assert refusal(boris.ui("sit")) == (403, "not_member")
    ok(anna.ui("same-person", member=2, was=1, same=False))
    assert [row[:2] for row in rows(anna)] == [("Anna", 4), ("Boris", -2), ("Borya", -2)]


@pytest.mark.parametrize("game", ["minoru", "speculant", "bone-ace", "manille", "comet"])
def test_a_match_that_is_ended_before_a_deal_is_over_counts_for_nobody(app, game):
    anna, _ = app.table(game)
    ok(anna.ui("keep", name="Club"))
    ok(anna.post("close", match=1))
    assert (rows(anna), debts(anna)) == ([], [])


def test_settling_starts_a_new_reckoning_leaves_the_standings_and_can_be_undone(pair):
    anna, boris = pair
    one_match(anna, anna, boris)
    [shown] = get(anna, "settlement")["reckonings"]
    one_match(anna, anna, boris)
    assert refusal(boris.ui("settle", mark=shown["mark"])) == (403, "not_host")
    for _ in range(2):  # a double tap, on totals that another match has since followed
        ok(anna.ui("settle", mark=shown["mark"]))
    assert debts(anna) == [(True, [("Boris", "Anna", "2 chips")])]
    assert rows(anna) == [("Anna", 4, 2, 2), ("Boris", -4, 0, 2)]
    undo = get(anna, "settlement")["undo"]
    for _ in range(2):
        ok(anna.ui("unsettle", id=undo["id"]))
    assert debts(anna) == [(True, [("Boris", "Anna", "4 chips")])]
    assert get(anna, "settlement")["undo"] is None


def test_totals_that_have_changed_since_they_were_shown_are_not_marked(app, stack_the_pack):
    stack_the_pack(FIRST_WINS)
    anna, boris = app.table("one-and-thirty", options={"deals": 3})
    both_stick(anna, boris)
    [shown] = get(anna, "settlement")["reckonings"]
    both_stick(boris, anna)
    assert refusal(anna.ui("settle", mark=shown["mark"])) == (409, "stale")


def test_what_was_never_settled_stands_apart_from_tonight(app, pair):
    anna, boris = pair
    began = app.clock.time
    one_match(anna, anna, boris)
    app.wait(WEEK)
    assert debts(anna) == [(False, [("Boris", "Anna", "2 chips")])]
    one_match(anna, anna, boris)
    assert [tonight for tonight, _ in debts(anna)] == [True, False]
    assert get(anna, "settlement")["reckonings"][1]["at"] == began


def test_a_struck_match_leaves_the_standings_and_the_reckoning_until_it_is_put_back(pair):
    anna, boris = pair
    for _ in range(2):
        one_match(anna, anna, boris)
    assert refusal(boris.ui("strike", match=1, struck=True)) == (403, "not_host")
    assert refusal(anna.ui("strike", match=3, struck=True)) == (404, "not_found")
    ok(anna.ui("strike", match=1, struck=True))
    assert rows(anna)[0] == ("Anna", 2, 1, 1)
    assert debts(anna) == [(True, [("Boris", "Anna", "2 chips")])]
    assert [each["struck"] for each in get(anna, "standings")["evening"]["matches"]] == [
        False,
        True,
    ]
    ok(anna.ui("strike", match=1, struck=False))
    assert rows(anna)[0] == ("Anna", 4, 2, 2)


@pytest.mark.parametrize("choice", ["go on", "start", "close"])
def test_a_match_from_last_week_waits_for_the_host_and_is_billed_once(app, stack_the_pack, choice):
    stack_the_pack(FIRST_WINS)
    people = app.table("one-and-thirty", 3, pace="relaxed", pages=True, options={"deals": 2})
    anna, boris, clara = people
    ok(anna.ui("keep", name="Club"))
    both_stick(*people)
    app.wait(20)
    [last_week] = get(anna, "settlement")["reckonings"]
    ok(anna.ui("settle", mark=last_week["mark"]))
    for person in people:
        person.disconnect()
    version, left = anna.state()["version"], app.registry.tables[anna.code].table.play.moved_at
    app.wait(WEEK)
    anna.connect()
    boris.connect()
    for change in {"pace": "brisk"}, {"pace": "instant"}, {"paused": True}:
        assert refusal(anna.ui("settings", **change)) == (409, "paused")
    app.wait(10 * PACES["relaxed"].idle)
    assert (boris.room["left_at"], boris.state()["version"]) == (left, version)
    assert refusal(boris.move("stick")) == (409, "paused")
    if choice == "close":
        ok(anna.post("close", match=1))
        assert (debts(anna), len(get(anna, "standings")["evenings"])) == ([], 1)
        assert [row[3] for row in rows(anna)] == [1, 1, 1]
        return
    ok(anna.post("start") if choice == "start" else anna.ui("settings", paused=False))
    assert boris.room["left_at"] is None
    both_stick(boris, clara, anna)
    assert debts(anna) == [(True, [("Anna", "Boris", "2 chips"), ("Clara", "Boris", "2 chips")])]
    assert len(get(anna, "standings")["evenings"]) == 2


def test_alone_against_bots_a_match_goes_on_a_week_later_with_no_question(app):
    [anna] = app.table("hannikin", 1, pace="relaxed", bots=["casual"])
    app.wait(WEEK)
    assert anna.connect().room["left_at"] is None


def test_watching_lasts_for_one_match(app, stack_the_pack):
    stack_the_pack(FIRST_WINS)
    anna, boris, clara = app.table("one-and-thirty", 3, options={"deals": 1}, start=False)
    ok(anna.ui("seats", members=[0, 1]))
    one_match(anna, anna, boris)
    assert clara.state()["seat"] == 2


class RandomEvening:
    """Keeps its own account of each person's bills, by their place in `people`."""

    GAMES = "hannikin", "speculant", "comet", "minoru"

    def __init__(self, app, rng):
        self.app, self.rng = app, rng
        self.people = app.table("hannikin", 3, start=False)
        self.host, self.here, self.same = self.people[0], {0, 1, 2}, {}
        self.bills, self.struck, self.settled = {}, set(), set()

    def name(self):
        return self.rng.choice(["Boris", "Clara", "Denis", "Elena"])

    def come(self):
        if (answer := self.host.post("join", name=self.name())).is_success:
            self.here.add(len(self.people))
            self.people.append(Person(self.app, self.host.code, answer.json()["token"]))

    def go(self):
        if len(self.here) > 2:
            self.here.remove(who := self.rng.choice(sorted(self.here - {0})))
            ok(self.people[who].ui("remove", member=who))

    def come_back(self):
        who = self.rng.randrange(len(self.people))
        if self.people[who].ui("sit", name=self.name()).is_success:
            self.here.add(who)

    def rename(self):
        who = self.rng.choice(sorted(self.here))
        self.people[who].ui("rename", member=who, name=self.name())

    def say_who(self):
        member = self.rng.choice(sorted(self.here))
        earlier = get(self.host, "earlier-people", member=member)
        for each in [each for each in earlier if each["id"] not in self.here][:1]:
            ok(self.host.ui("same-person", member=member, was=each["id"], same=not each["same"]))
            self.same.pop(each["id"], None) if each["same"] else self.same.update(
                {each["id"]: member}
            )

    def play(self):
        seats = self.rng.sample(sorted(self.here), len(self.here))
        ok(self.host.ui("rules", game=self.rng.choice(self.GAMES), options={"deals": 1}))
        ok(self.host.ui("seats", members=seats))
        number = ok(self.host.post("start"))["match"]
        if self.rng.random() < 0.2:
            ok(self.host.post("close", match=number))
        else:
            view = play_out([self.people[who] for who in seats], self.rng)["view"]
            squared = with_pot_returned(view["balances"], view["paid_in"])
            self.bills[number] = list(zip(seats, view["balances"], squared, strict=True))
        ok(self.host.post("next", match=number))

    def strike(self):
        if self.bills:
            self.struck ^= {number := self.rng.choice(sorted(self.bills))}
            ok(self.host.ui("strike", match=number, struck=number in self.struck))

    def settle(self):
        for reckoning in get(self.host, "settlement")["reckonings"]:
            ok(self.host.ui("settle", mark=reckoning["mark"]))
            self.settled |= self.bills.keys() - self.struck

    def person(self, who):
        return self.person(self.same[who]) if who in self.same else who

    def check(self):
        totals, owed = Counter(), Counter()
        for number in self.bills.keys() - self.struck:
            for who, chips, squared in self.bills[number]:
                totals[self.person(who)] += chips
                owed[self.person(who)] += squared * (number not in self.settled)
        overall = get(self.host, "standings")["overall"]
        assert {row["id"]: row["chips"] for row in overall} == dict(totals)
        assert len({row["name"] for row in overall}) == len(overall)
        paid = Counter()
        for _, lines in debts(self.host):
            for payer, payee, chips in lines:
                paid[payer] -= int(chips.split()[0])
                paid[payee] += int(chips.split()[0])
        assert paid == Counter({row["name"]: owed[row["id"]] for row in overall})


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_each_total_is_that_persons_own_bills(app, seed):
    evening = RandomEvening(app, rng := random.Random(seed))
    steps = ["play", "come", "go"] * 2 + ["come_back", "rename", "say_who", "strike", "settle"]
    for _ in range(35):
        getattr(evening, rng.choice(steps))()
        evening.check()
    assert len(evening.bills) > 1
