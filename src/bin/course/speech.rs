//! Printing that, unlike `println!`, does not panic when the reader has gone, as after `| head`.

/// A line of the answer, on stdout.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*).unwrap_or(())
    }};
}

/// A line of progress or complaint, on stderr.
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stderr(), $($text)*).unwrap_or(())
    }};
}
