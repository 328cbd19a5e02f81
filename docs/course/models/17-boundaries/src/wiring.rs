//! Gives the desk its adapters and its day, afresh for each command or request.

use std::time::UNIX_EPOCH;

use lending::boundaries::Messenger;
use lending::desk::Desk;
use lending::entities::Day;

use crate::adapters::{mail_folder::MailFolder, outbox::Outbox, sqlite::Sqlite};

#[derive(Clone, Default)]
pub struct Wiring {
    pub today: Option<Day>,
    pub mail: Option<String>,
}

impl Wiring {
    pub fn with_desk<T>(&self, job: impl FnOnce(Desk) -> T) -> T {
        let messenger: &mut dyn Messenger = match &self.mail {
            Some(folder) => &mut MailFolder(folder),
            None => &mut Outbox,
        };
        job(Desk {
            store: &mut Sqlite,
            messenger,
            today: self.today.unwrap_or_else(real_day),
        })
    }
}

fn real_day() -> Day {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400
}
