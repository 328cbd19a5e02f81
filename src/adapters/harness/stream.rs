//! A stream for tests that start programs while they wait.

use std::io::{ErrorKind, Read, Result, Write};

/// A read that has a timeout is cut short by any signal, such as that of another test's program
/// ending. This stream reads again, where `tungstenite` would give up.
#[derive(Debug)]
pub struct Uninterrupted<S>(pub S);

impl<S: Read> Read for Uninterrupted<S> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }
}

impl<S: Write> Write for Uninterrupted<S> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each read gives the next of these.
    struct Scripted(Vec<Result<usize>>);

    impl Read for Scripted {
        fn read(&mut self, _: &mut [u8]) -> Result<usize> {
            self.0.remove(0)
        }
    }

    #[test]
    fn a_read_goes_on_after_a_signal_and_stops_at_a_timeout() {
        let signal = || Err(ErrorKind::Interrupted.into());
        let timeout = Err(ErrorKind::WouldBlock.into());
        let mut stream = Uninterrupted(Scripted(vec![signal(), Ok(1), signal(), timeout]));

        assert_eq!(stream.read(&mut [0]).unwrap(), 1);
        let error = stream.read(&mut [0]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::WouldBlock);
    }
}
