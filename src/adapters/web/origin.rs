//! Keeping other sites' pages off the socket.

use axum::http::{HeaderMap, header};

/// Whether a handshake comes from this server's own page, or from no page at all.
///
/// A proxy may pass the public name as `X-Forwarded-Host`. A page cannot set that header.
pub fn is_own(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return true;
    };
    let (site, usual_port) = match origin.to_str().unwrap_or_default().split_once("://") {
        Some(("http", site)) => (site, ":80"),
        Some(("https", site)) => (site, ":443"),
        _ => return false,
    };
    let mut names = names_in(headers, "host");
    names.extend(names_in(headers, "x-forwarded-host"));
    let site = site.trim_end_matches(usual_port);
    names
        .iter()
        .any(|name| name.trim_end_matches(usual_port).eq_ignore_ascii_case(site))
}

/// The host names in a header. Each proxy on the way may have added one.
pub fn names_in<'a>(headers: &'a HeaderMap, header: &str) -> Vec<&'a str> {
    match headers.get(header).and_then(|value| value.to_str().ok()) {
        Some(list) => Vec::from_iter(list.split(',').map(str::trim)),
        None => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::no_page(&[("host", "game.test")], true)]
    #[case::its_own_page(&[("host", "game.test:8080"), ("origin", "http://game.test:8080")], true)]
    #[case::behind_tls(&[("host", "Game.test:443"), ("origin", "https://game.test")], true)]
    #[case::renamed_by_a_proxy(&[("host", "localhost"), ("x-forwarded-host", "game.test"), ("origin", "https://game.test")], true)]
    #[case::another_site(&[("host", "game.test"), ("origin", "http://game.test.other.test")], false)]
    #[case::another_port(&[("host", "game.test:8080"), ("origin", "http://game.test:9090")], false)]
    #[case::a_sandboxed_page(&[("host", "game.test"), ("origin", "null")], false)]
    fn only_its_own_page_may_connect(#[case] sent: &[(&str, &str)], #[case] own: bool) {
        let headers = sent
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        assert_eq!(is_own(&headers.collect()), own);
    }
}
