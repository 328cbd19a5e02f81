//! The game in a browser: a page, a WebSocket, and the hub between the sockets and the interactors.
//! All of the project's `async` is here. It must not know another front end.

mod chores;
mod connection;
mod host;
mod hub;
mod message;
mod origin;
mod rate;
mod routes;
mod server;
mod shared;

pub use server::Server;
