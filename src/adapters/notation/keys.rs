//! Tokens and invitation codes, in hexadecimal.

use super::tidy::tidy;
use crate::online::{Code, Secret, TableId, Token};

const SECRET_DIGITS: usize = 32;

/// A token as its holder keeps it: the secret, then the table.
pub fn token_text(token: Token) -> String {
    format!("{:0SECRET_DIGITS$x}{:x}", token.secret.0, token.table.0)
}

/// Reads what [`token_text`] wrote.
pub fn read_token(text: &str) -> Option<Token> {
    let (secret, table) = text.split_at_checked(SECRET_DIGITS)?;
    Some(Token {
        secret: Secret(u128::from_str_radix(secret, 16).ok()?),
        table: TableId(i64::from_str_radix(table, 16).ok()?),
    })
}

/// A code as it is passed to a friend.
pub fn code_text(code: Code) -> String {
    format!("{:016x}", code.0)
}

/// Reads a code, as a person may have retyped it.
pub fn read_code(text: &str) -> Option<Code> {
    u64::from_str_radix(&tidy(text), 16).ok().map(Code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_read_back_even_when_its_secret_starts_with_zeros() {
        let token = Token {
            table: TableId(300),
            secret: Secret(7),
        };
        assert_eq!(read_token(&token_text(token)), Some(token));
        assert_eq!(read_token("é"), None);
    }

    #[test]
    fn a_code_is_read_back_in_any_case() {
        let retyped = format!(" {} ", code_text(Code(0xbeef)).to_uppercase());
        assert_eq!(read_code(&retyped), Some(Code(0xbeef)));
    }
}
