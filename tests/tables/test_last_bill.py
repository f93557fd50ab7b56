"""The last bill of a match that is ended early."""

from in_process import ok


def finish_deal(people):
    while seats := people[0].page["to_act"]:
        ok(people[seats[0]].move("stick"))


def test_it_is_the_last_finished_deals_and_not_the_undone_ones(app):
    people = app.table("one-and-thirty", 3, pace="relaxed", pages=True, options={"deals": 3})
    host = people[0]
    finish_deal(people)
    first = host.page["scene"]["bill"]
    assert first["lines"]
    app.wait(30)
    assert (host.page["view"]["deal_number"], host.room["last_bill"]) == (2, None)
    ok(host.post("close", match=1))
    assert host.room["last_bill"] == first


def test_there_is_no_other_when_no_deal_is_undone_or_none_was_finished(app):
    for finishes in True, False:
        people = app.table("one-and-thirty", 3, pace="relaxed", pages=True, options={"deals": 3})
        if finishes:
            finish_deal(people)
        ok(people[0].post("close", match=1))
        assert people[0].room["last_bill"] is None
