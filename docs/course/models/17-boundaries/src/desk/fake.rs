//! A stock in memory, as a store for the tests.

use crate::boundaries::{Failure, Store, UnitOfWork};
use crate::entities::{Item, Stock};

/// It works on a draft, which replaces the stock only at the commit.
struct FakeWork<'a> {
    draft: Stock,
    kept: &'a mut Stock,
}

impl UnitOfWork for FakeWork<'_> {
    fn load(&mut self) -> Result<Stock, Failure> {
        Ok(self.draft.clone())
    }

    fn save(&mut self, name: &str, item: &Item) -> Result<(), Failure> {
        self.draft.insert(name.into(), item.clone());
        Ok(())
    }

    fn commit(self: Box<Self>) -> Result<(), Failure> {
        *self.kept = self.draft;
        Ok(())
    }
}

impl Store for Stock {
    fn begin(&mut self) -> Result<Box<dyn UnitOfWork + '_>, Failure> {
        let draft = self.clone();
        Ok(Box::new(FakeWork { draft, kept: self }))
    }
}
