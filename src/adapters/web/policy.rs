//! The Content-Security-Policy: the page may load nothing, and connect to nothing, but its own server.

use axum::http::HeaderMap;

use super::origin::names_in;

/// The policy for the answer to a request with these headers.
///
/// Safari before 16 does not let `'self'` cover a WebSocket, so the socket is named as well. The
/// server knows its public name only from the request, and cannot tell whether a proxy adds TLS.
pub fn content_security_policy(headers: &HeaderMap) -> String {
    let mut names = names_in(headers, "x-forwarded-host");
    if names.is_empty() {
        names = names_in(headers, "host");
    }
    let mut sockets = String::new();
    for name in names {
        if is_plain(name) {
            sockets += &format!(" ws://{name} wss://{name}");
        }
    }
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}

/// Whether this is one host, with or without a port, and so cannot add anything else to the policy.
/// A policy has no way to name an IPv6 address.
fn is_plain(name: &str) -> bool {
    let (host, port) = name.split_once(':').unwrap_or((name, "80"));
    let is_in_a_host = |byte: u8| byte.is_ascii_alphanumeric() || b".-".contains(&byte);
    !host.is_empty() && host.bytes().all(is_in_a_host) && port.parse::<u16>().is_ok()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::an_address(&[("host", "192.0.2.7:8080")], " ws://192.0.2.7:8080 wss://192.0.2.7:8080")]
    #[case::a_name(&[("host", "game.test")], " ws://game.test wss://game.test")]
    #[case::renamed_by_a_proxy(&[("host", "localhost"), ("x-forwarded-host", "game.test")], " ws://game.test wss://game.test")]
    #[case::two_proxies(&[("x-forwarded-host", "a.test, b.test")], " ws://a.test wss://a.test ws://b.test wss://b.test")]
    #[case::no_name(&[], "")]
    #[case::a_blank(&[("host", "")], "")]
    #[case::a_wildcard(&[("host", "*.test")], "")]
    #[case::any_port(&[("host", "game.test:*")], "")]
    #[case::another_directive(&[("host", "game.test; script-src *")], "")]
    #[case::ipv6(&[("host", "[::1]:8080")], "")]
    fn only_the_servers_own_socket_is_named(#[case] sent: &[(&str, &str)], #[case] sockets: &str) {
        let mut headers = HeaderMap::new();
        for (name, value) in sent {
            headers.insert(
                name.parse::<axum::http::HeaderName>().unwrap(),
                value.parse().unwrap(),
            );
        }
        let policy = content_security_policy(&headers);
        assert!(
            policy.contains(&format!("; connect-src 'self'{sockets}; base-uri")),
            "{policy}"
        );
    }
}
