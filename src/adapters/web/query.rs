//! What a client says about itself in the socket's address.

use std::time::Duration;

use sha1::{Digest, Sha1};

use crate::adapters::notation::read_code;
use crate::online::host::Client;
use crate::online::{Code, Visitor};

const BAD_KEY: &str = "A client's key is 16 to 64 letters, digits, - or _.";
/// Visitors without keys are numbered from 1, so those with keys are numbered from here.
const FIRST_WITH_A_KEY: u64 = 1 << 63;
/// How long Play now shows a win or a tie before a new board follows.
const PAGES_PAUSE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// Who is connecting, if they have a key.
    pub visitor: Option<Visitor>,
    /// Whether this is the project's own page, which is sent whole states in place of events.
    pub is_page: bool,
    pub wants_notices: bool,
    pub wants_clock: bool,
    /// The code in the link that opened the page.
    pub invitation: Option<Code>,
}

impl Query {
    pub fn read(query: &str) -> Result<Self, &'static str> {
        let pairs = query
            .split('&')
            .map(|it| it.split_once('=').unwrap_or((it, "")));
        let value = |name| pairs.clone().find(|pair| pair.0 == name).map(|pair| pair.1);
        let is_page = value("page").is_some();
        Ok(Self {
            visitor: value("client").map(visitor_with).transpose()?,
            is_page,
            wants_notices: is_page || value("notices").is_some(),
            wants_clock: value("clock").is_some(),
            invitation: value("invitation").and_then(read_code),
        })
    }

    /// What the host is to know of this connection.
    pub fn client(&self, visitor: Visitor) -> Client {
        Client {
            visitor,
            has_key: self.visitor.is_some(),
            wants_notices: self.wants_notices,
            wants_reviews: self.is_page,
            answers_roll_call: self.is_page,
            pause: self.is_page.then_some(PAGES_PAUSE),
        }
    }
}

/// Stored seats are found by this number, so the way that it is made must never change.
fn visitor_with(key: &str) -> Result<Visitor, &'static str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    if !(16..=64).contains(&key.len()) || !key.bytes().all(is_plain) {
        return Err(BAD_KEY);
    }
    let digest = Sha1::digest(key).first_chunk().copied().ok_or(BAD_KEY)?;
    Ok(Visitor(u64::from_be_bytes(digest) | FIRST_WITH_A_KEY))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn a_key_always_makes_the_same_visitor() {
        let query = Query::read("notices&client=0123456789abcdef").unwrap();
        assert_eq!(query.visitor, Some(Visitor(0xfe55_67e8_d769_5508)));
    }

    #[rstest]
    #[case::a_program("", false, false, false)]
    #[case::with_a_key("client=0123456789abcdef", true, false, false)]
    #[case::with_notices("notices", false, true, false)]
    #[case::the_page("page", false, true, true)]
    fn the_address_says_what_a_client_wants(
        #[case] query: &str,
        #[case] has_key: bool,
        #[case] wants_notices: bool,
        #[case] is_page: bool,
    ) {
        let expected = Client {
            visitor: Visitor(1),
            has_key,
            wants_notices,
            wants_reviews: is_page,
            answers_roll_call: is_page,
            pause: is_page.then_some(PAGES_PAUSE),
        };
        assert_eq!(Query::read(query).unwrap().client(Visitor(1)), expected);
    }

    #[rstest]
    #[case("client")]
    #[case("client=too-short")]
    #[case("client=0123456789abcdef%20")]
    #[case(&format!("client={}", "a".repeat(65)))]
    fn a_bad_key_is_refused(#[case] query: &str) {
        assert_eq!(Query::read(query), Err(BAD_KEY));
    }
}
