//! A server's address or an invitation link, as a person pastes it.

use std::str::FromStr;

use tungstenite::http::Uri;

use crate::adapters::notation::{code_text, read_code};
use crate::online::Code;

const FORM: &str =
    "give the server's address, such as http://127.0.0.1:8080, or an invitation link";

/// Where a server's page is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The code, if this is an invitation link.
    pub code: Option<Code>,
    /// It ends in `/`.
    pub(super) page: String,
    pub(super) host: String,
    pub(super) port: u16,
}

impl Address {
    /// The link that invites a friend with this code.
    pub fn link(&self, code: Code) -> String {
        format!("{}#join={}", self.page, code_text(code))
    }

    pub(super) fn socket(&self, key: u128) -> String {
        format!(
            "{}ws?notices&clock&client={key:032x}",
            self.page.replacen("http", "ws", 1)
        )
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_matches(['<', '>', '"']);
        let (page, invitation) = text.split_once('#').unwrap_or((text, ""));
        let scheme = if page.contains("://") { "" } else { "http://" };
        let uri: Uri = format!("{scheme}{page}").parse().or(Err(FORM))?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") if cfg!(feature = "https") => ("https", 443),
            Some("https") => return Err("this build has no https; build it with --features https"),
            _ => return Err(FORM),
        };
        let (authority, path) = (
            uri.authority().ok_or(FORM)?,
            uri.path().trim_end_matches('/'),
        );
        let code = invitation.strip_prefix("join=").map(read_code);
        Ok(Self {
            code: code
                .map(|code| code.ok_or("the link is damaged; ask for it again"))
                .transpose()?,
            page: format!("{scheme}://{authority}{path}/"),
            host: authority.host().trim_matches(['[', ']']).to_owned(),
            port: authority.port_u16().unwrap_or(usual_port),
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("http://school:8080", "http://school:8080/", None)]
    #[case(" school:8080/ ", "http://school:8080/", None)]
    #[case(
        "<http://school/games?x#join=0A>",
        "http://school/games/",
        Some(Code(10))
    )]
    fn an_address_is_read_as_it_is_pasted(
        #[case] text: &str,
        #[case] page: &str,
        #[case] code: Option<Code>,
    ) {
        let address: Address = text.parse().unwrap();
        assert_eq!((address.page.as_str(), address.code), (page, code));
    }

    #[rstest]
    fn anything_else_is_refused(
        #[values("", "ftp://school", "two words", "school#join=?")] text: &str,
    ) {
        assert!(text.parse::<Address>().is_err());
    }
}
