import pytest
from club import Club, refused

from lending.core.boundaries import Failure, ItemIsBack
from lending.core.entities import Reason


@pytest.fixture
def club():
    """Bob has reserved the drill, which Ann has."""
    club = Club()
    club.on(101).reserve("drill", "bob")
    return club


def test_only_a_lent_item_is_reserved(club):
    with refused(Reason.NOT_ON_LOAN):
        club.on(101).reserve("saw", "bob")


def test_an_item_has_one_reservation_at_a_time(club):
    with refused(Reason.RESERVED):
        club.on(101).reserve("drill", "cy")


def test_the_member_is_told_when_the_item_is_back(club):
    club.on(104).take_back("drill")
    assert club.messenger.sent == [("bob", ItemIsBack("drill"))]


def test_a_return_whose_message_cannot_be_sent_changes_nothing(club):
    before = club.on(104).items()
    club.messenger.is_broken = True
    with pytest.raises(Failure):
        club.on(104).take_back("drill")
    assert club.on(104).items() == before


def test_the_member_may_borrow_the_held_item_which_ends_the_reservation(club):
    club.on(104).take_back("drill")
    assert club.on(104).borrow("drill", "bob") == 111
    club.on(104).take_back("drill")
    assert club.on(104).borrow("drill", "cy") == 111


def test_an_item_is_held_for_three_days_after_its_return(club):
    club.on(104).take_back("drill")
    with refused(Reason.RESERVED):
        club.on(107).borrow("drill", "cy")
    assert club.on(108).borrow("drill", "cy") == 115
