//! The use cases. Each is one unit of work: it loads the stock, asks the entities, and commits.

use crate::boundaries::{Failure, Message, Messenger, Store};
use crate::entities::{Day, Item, Loan, Refusal, Stock, may_borrow};

pub struct Desk<'a> {
    pub store: &'a mut dyn Store,
    pub messenger: &'a mut dyn Messenger,
    pub today: Day,
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    Refused(Refusal),
    Failed(Failure),
}

impl Desk<'_> {
    pub fn add(&mut self, name: &str) -> Result<(), Stop> {
        let mut work = self.store.begin()?;
        if work.load()?.contains_key(name) {
            return Err(Refusal::AlreadyThere.into());
        }
        work.save(name, &Item::default())?;
        Ok(work.commit()?)
    }

    /// Returns the day that the item is due.
    pub fn borrow(&mut self, name: &str, member: &str) -> Result<Day, Stop> {
        let mut work = self.store.begin()?;
        let stock = work.load()?;
        let item = stock.get(name).ok_or(Refusal::UnknownItem)?;
        if item.loan.is_some() {
            return Err(Refusal::OnLoan.into());
        }
        if item.is_held_from(member, self.today) {
            return Err(Refusal::Reserved.into());
        }
        may_borrow(&stock, member, self.today)?;
        let loan = Loan::new(member, self.today);
        let due = loan.due;
        let lent = Item {
            loan: Some(loan),
            reservation: None,
        };
        work.save(name, &lent)?;
        work.commit()?;
        Ok(due)
    }

    pub fn reserve(&mut self, name: &str, member: &str) -> Result<(), Stop> {
        let mut work = self.store.begin()?;
        let mut item = work.load()?.remove(name).ok_or(Refusal::UnknownItem)?;
        item.reserve(member)?;
        work.save(name, &item)?;
        Ok(work.commit()?)
    }

    /// Returns the fine. A message cannot be undone, so it goes after the save and before the commit.
    pub fn take_back(&mut self, name: &str) -> Result<u64, Stop> {
        let mut work = self.store.begin()?;
        let mut item = work.load()?.remove(name).ok_or(Refusal::UnknownItem)?;
        let loan = item.loan.take().ok_or(Refusal::NotOnLoan)?;
        if let Some(reservation) = &mut item.reservation {
            reservation.held_since = Some(self.today);
        }
        work.save(name, &item)?;
        if let Some(reservation) = &item.reservation {
            let message = Message::Back { item: name.into() };
            self.messenger.send(&reservation.member, message)?;
        }
        work.commit()?;
        Ok(loan.fine(self.today))
    }

    /// Returns how many were sent. It sends before it commits: a second reminder beats a lost one.
    pub fn remind(&mut self) -> Result<usize, Stop> {
        let mut work = self.store.begin()?;
        let mut sent = 0;
        for (name, mut item) in work.load()? {
            if let Some(loan) = &mut item.loan
                && loan.needs_a_reminder(self.today)
            {
                let message = Message::Overdue {
                    item: name.clone(),
                    due: loan.due,
                };
                self.messenger.send(&loan.member, message)?;
                loan.reminded = Some(self.today);
                work.save(&name, &item)?;
                sent += 1;
            }
        }
        work.commit()?;
        Ok(sent)
    }

    pub fn list(&mut self) -> Result<Stock, Stop> {
        Ok(self.store.begin()?.load()?)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

#[cfg(test)]
mod fake;

#[cfg(test)]
mod tests {
    use super::*;

    struct BrokenMessenger;

    impl Messenger for BrokenMessenger {
        fn send(&mut self, _: &str, _: Message) -> Result<(), Failure> {
            Err(Failure("no post today".into()))
        }
    }

    impl Messenger for Vec<(String, Message)> {
        fn send(&mut self, member: &str, message: Message) -> Result<(), Failure> {
            self.push((member.into(), message));
            Ok(())
        }
    }

    #[derive(Default)]
    struct Club {
        stock: Stock,
        sent: Vec<(String, Message)>,
    }

    impl Club {
        /// It has a drill, a saw and a tent. Ann has the drill, which is due on day 107.
        fn new() -> Self {
            let mut club = Self::default();
            for item in ["drill", "saw", "tent"] {
                club.on(100).add(item).unwrap();
            }
            assert_eq!(club.on(100).borrow("drill", "ann"), Ok(107));
            club
        }

        fn on(&mut self, today: Day) -> Desk<'_> {
            Desk {
                store: &mut self.stock,
                messenger: &mut self.sent,
                today,
            }
        }
    }

    fn refused<T>(refusal: Refusal) -> Result<T, Stop> {
        Err(Stop::Refused(refusal))
    }

    #[test]
    fn an_item_is_added_once() {
        let mut club = Club::new();
        assert_eq!(club.on(100).add("saw"), refused(Refusal::AlreadyThere));
        assert_eq!(club.on(100).list().unwrap().len(), 3);
    }

    #[test]
    fn an_item_is_lent_to_one_member_until_it_is_returned() {
        let mut club = Club::new();
        assert_eq!(
            club.on(101).borrow("drill", "bob"),
            refused(Refusal::OnLoan)
        );
        assert_eq!(club.on(109).take_back("drill"), Ok(4));
        assert_eq!(club.on(109).take_back("drill"), refused(Refusal::NotOnLoan));
    }

    #[test]
    fn a_member_may_have_two_items_unless_one_is_overdue() {
        let mut club = Club::new();
        assert_eq!(club.on(108).borrow("saw", "ann"), refused(Refusal::Overdue));
        assert_eq!(club.on(100).borrow("saw", "ann"), Ok(107));
        assert_eq!(
            club.on(100).borrow("tent", "ann"),
            refused(Refusal::TooMany)
        );
        assert_eq!(club.on(108).borrow("tent", "bob"), Ok(115));
    }

    #[test]
    fn a_reserved_item_is_held_for_three_days() {
        for (day, member, outcome) in [
            (105, "bob", Ok(112)),
            (105, "cy", refused(Refusal::Reserved)),
            (106, "cy", Ok(113)),
        ] {
            let mut club = Club::new();
            club.on(101).reserve("drill", "bob").unwrap();
            club.on(102).take_back("drill").unwrap();
            assert_eq!(
                club.sent,
                [(
                    "bob".into(),
                    Message::Back {
                        item: "drill".into()
                    }
                )]
            );
            assert_eq!(club.on(day).borrow("drill", member), outcome);
        }
    }

    #[test]
    fn a_reminder_is_sent_at_most_every_three_days() {
        let mut club = Club::new();
        let sent = [107, 108, 110, 111].map(|day| club.on(day).remind().unwrap());
        assert_eq!(sent, [0, 1, 0, 1]);
        let (item, due) = ("drill".into(), 107);
        assert_eq!(club.sent[0], ("ann".into(), Message::Overdue { item, due }));
    }

    #[test]
    fn a_return_that_fails_half_way_changes_nothing() {
        let mut club = Club::new();
        club.on(101).reserve("drill", "bob").unwrap();
        let before = club.stock.clone();
        let mut desk = Desk {
            messenger: &mut BrokenMessenger,
            ..club.on(102)
        };

        let outcome = desk.take_back("drill");

        assert_eq!(outcome, Err(Failure("no post today".into()).into()));
        assert_eq!(club.stock, before);
    }
}
