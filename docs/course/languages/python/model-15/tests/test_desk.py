import pytest
from club import Club, refused

from lending.core.boundaries import Failure, Reminder
from lending.core.entities import Reason


def test_items_are_listed_by_name():
    assert [item.name for item in Club().on(100).items()] == ["drill", "saw", "tent"]


def test_an_item_is_added_only_once():
    with refused(Reason.ALREADY_THERE):
        Club().on(100).add("saw")


def test_only_a_known_item_is_lent():
    with refused(Reason.UNKNOWN_ITEM):
        Club().on(100).borrow("kite", "bob")


def test_only_a_lent_item_is_taken_back():
    with refused(Reason.NOT_ON_LOAN):
        Club().on(100).take_back("saw")


def test_a_loan_lasts_seven_days():
    assert Club().on(200).borrow("saw", "bob") == 207


def test_an_item_is_lent_to_one_member_until_it_is_returned():
    club = Club()
    with refused(Reason.ON_LOAN):
        club.on(101).borrow("drill", "bob")
    club.on(101).take_back("drill")
    assert club.on(101).borrow("drill", "bob") == 108


def test_a_member_may_have_two_items():
    club = Club()
    assert club.on(100).borrow("saw", "ann") == 107
    with refused(Reason.TOO_MANY):
        club.on(100).borrow("tent", "ann")
    assert club.on(100).borrow("tent", "bob") == 107


def test_a_member_with_an_overdue_item_cannot_borrow():
    assert Club().on(107).borrow("saw", "ann") == 114
    with refused(Reason.OVERDUE):
        Club().on(108).borrow("saw", "ann")


@pytest.mark.parametrize(("day", "fine"), [(100, 0), (107, 0), (108, 2), (117, 20), (118, 20)])
def test_the_fine_is_two_a_day_up_to_twenty(day, fine):
    assert Club().on(day).take_back("drill") == fine


def test_reminders_begin_when_an_item_is_overdue():
    club = Club()
    assert club.on(107).remind() == 0
    assert club.on(108).remind() == 1
    assert club.messenger.sent == [("ann", Reminder("drill", due=107))]


def test_the_next_reminder_waits_three_days():
    club = Club()
    club.on(108).remind()
    assert club.on(110).remind() == 0
    assert club.on(111).remind() == 1


def test_a_reminder_that_could_not_be_sent_is_still_due():
    club = Club()
    club.messenger.is_broken = True
    with pytest.raises(Failure):
        club.on(108).remind()
    club.messenger.is_broken = False
    assert club.on(108).remind() == 1
