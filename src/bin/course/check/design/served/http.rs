//! Just enough of an HTTP client. It speaks version 1.0, so that no answer comes in chunks.

use std::fmt;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

const MOST_BYTES: u64 = 1 << 16;

/// A connection, and the request that is to go over it.
pub struct Call {
    stream: TcpStream,
    request: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    body: String,
}

impl Call {
    /// The request is written as in a session: `METHOD PATH BODY`.
    pub fn open(port: u16, request: &str, patience: Duration) -> Result<Self> {
        let (method, rest) = request.split_once(' ').context("a request needs a path")?;
        let (path, body) = rest.split_once(' ').unwrap_or((rest, ""));
        let mut request = format!("{method} {path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n");
        if !body.is_empty() {
            request += "Content-Type: application/json\r\n";
        }
        request += &format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("nothing is listening on 127.0.0.1:{port}"))?;
        stream.set_read_timeout(Some(patience))?;
        Ok(Self { stream, request })
    }

    pub fn send(&mut self) -> Result<()> {
        Ok(self.stream.write_all(self.request.as_bytes())?)
    }

    pub fn answer(self) -> Result<Answer> {
        Answer::read(self.stream).context("no whole answer came, or not in time")
    }
}

impl Answer {
    fn read(source: impl Read) -> Result<Self> {
        let mut source = BufReader::new(source.take(MOST_BYTES));
        let mut lines = source.by_ref().lines();
        let first = lines.next().context("the connection was closed")??;
        let status = first.split(' ').nth(1).and_then(|it| it.parse().ok());
        let status = status.with_context(|| format!("{first:?} is not an HTTP status line"))?;
        let mut length = MOST_BYTES;
        for line in lines {
            let line = line?.to_lowercase();
            if line.is_empty() {
                break;
            }
            if let Some(value) = line.strip_prefix("content-length:") {
                length = value
                    .trim()
                    .parse()
                    .context("Content-Length is no number")?;
            }
        }
        let mut body = String::new();
        source.take(length).read_to_string(&mut body)?;
        Ok(Self { status, body })
    }

    /// `expected` is a status, and then the JSON of the body, unless any body will do.
    pub fn is(&self, expected: &str) -> bool {
        let (status, body) = expected.split_once(' ').unwrap_or((expected, ""));
        let json = |text| serde_json::from_str::<Value>(text).ok();
        status == self.status.to_string() && (body.is_empty() || json(body) == json(&self.body))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.status, self.body.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::any_body("201", true)]
    #[case::other_spaces_and_order(r#"201 {"b": null, "a": 1}"#, true)]
    #[case::another_status("200", false)]
    #[case::another_value(r#"201 {"a": 2, "b": null}"#, false)]
    #[case::a_key_too_many(r#"201 {"a": 1}"#, false)]
    fn an_answer_is_compared_as_json(#[case] expected: &str, #[case] is_match: bool) {
        let text = "HTTP/1.1 201 Created\r\n\r\n{\"a\":1,\"b\":null}\n";
        let answer = Answer::read(text.as_bytes()).unwrap();
        assert_eq!(answer.is(expected), is_match);
    }

    #[test]
    fn a_body_ends_at_its_stated_length() {
        let text = "HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\n[]more";
        assert_eq!(Answer::read(text.as_bytes()).unwrap().to_string(), "200 []");
    }

    #[rstest]
    #[case("", "the connection was closed")]
    #[case("hello there\n", "is not an HTTP status line")]
    fn what_is_not_http_is_named(#[case] text: &str, #[case] saying: &str) {
        let error = Answer::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(saying), "{error}");
    }
}
