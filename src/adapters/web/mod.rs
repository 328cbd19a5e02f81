//! The game in a browser: a page and a WebSocket in front of the core's host. It decodes, encodes,
//! sends and limits. All of the project's `async` is here. It must not know another front end.

mod background;
mod clock;
mod connection;
mod connections;
mod hub;
mod message;
mod origin;
mod page_state;
mod policy;
mod query;
mod queue;
mod rate;
mod review;
mod routes;
mod search;
mod server;
mod shared;
mod syncing;
mod system;

pub use server::Server;
