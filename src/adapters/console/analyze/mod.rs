//! The `analyze` command.

mod retrace;
