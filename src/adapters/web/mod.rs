//! The game in a browser: a page, a WebSocket, and the hub between the sockets and the interactors.
//! All of the project's `async` is here. It must not know another front end.

mod hub;
mod message;
