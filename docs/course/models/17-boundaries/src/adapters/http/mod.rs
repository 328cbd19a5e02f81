//! Turns requests into use cases, and their results into JSON. Nothing else is `async`.

mod problem;
mod request;

use std::io;
use std::net::Ipv4Addr;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use lending::boundaries::Failure;
use lending::desk::{Desk, Stop};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::wiring::Wiring;
use problem::Problem;
use request::{Body, ForItem, ForMember};

type Answer = Result<(StatusCode, Json<Value>), Problem>;

pub fn serve(port: u16, wiring: Wiring) -> Result<(), Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let served = runtime.and_then(|runtime| runtime.block_on(listen(port, wiring)));
    served.map_err(|error| Failure(format!("cannot serve on port {port}: {error}")))
}

async fn listen(port: u16, wiring: Wiring) -> io::Result<()> {
    let routes = Router::new()
        .route("/items", get(list).post(add))
        .route("/loans", post(borrow))
        .route("/returns", post(take_back))
        .route("/reservations", post(reserve))
        .route("/reminders", post(remind));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("listening on http://{}", listener.local_addr()?);
    axum::serve(listener, routes.with_state(wiring)).await
}

/// A use case may wait for the database, so it runs on a thread where waiting holds up nobody else.
async fn at_the_desk<T: Send + 'static>(
    wiring: Wiring,
    use_case: impl FnOnce(Desk) -> Result<T, Stop> + Send + 'static,
) -> Result<T, Stop> {
    let task = tokio::task::spawn_blocking(move || wiring.with_desk(use_case));
    task.await.map_err(|error| Failure(error.to_string()))?
}

async fn list(State(wiring): State<Wiring>) -> Answer {
    let stock = at_the_desk(wiring, |mut desk| desk.list()).await?;
    let items = stock.into_iter().map(|(name, item)| match item.loan {
        Some(loan) => json!({ "item": name, "member": loan.member, "due": loan.due }),
        None => json!({ "item": name, "member": null, "due": null }),
    });
    Ok((StatusCode::OK, Json(items.collect())))
}

async fn add(State(wiring): State<Wiring>, body: Body<ForItem>) -> Answer {
    let Json(ForItem { item }) = body?;
    let added = json!({ "item": *item });
    at_the_desk(wiring, move |mut desk| desk.add(&item)).await?;
    Ok((StatusCode::CREATED, Json(added)))
}

async fn borrow(State(wiring): State<Wiring>, body: Body<ForMember>) -> Answer {
    let Json(ForMember { item, member }) = body?;
    let due = at_the_desk(wiring, move |mut desk| desk.borrow(&item, &member)).await?;
    Ok((StatusCode::CREATED, Json(json!({ "due": due }))))
}

async fn take_back(State(wiring): State<Wiring>, body: Body<ForItem>) -> Answer {
    let Json(ForItem { item }) = body?;
    let fine = at_the_desk(wiring, move |mut desk| desk.take_back(&item)).await?;
    Ok((StatusCode::OK, Json(json!({ "fine": fine }))))
}

async fn reserve(State(wiring): State<Wiring>, body: Body<ForMember>) -> Answer {
    let Json(ForMember { item, member }) = body?;
    let reserved = json!({ "member": *member });
    at_the_desk(wiring, move |mut desk| desk.reserve(&item, &member)).await?;
    Ok((StatusCode::CREATED, Json(reserved)))
}

async fn remind(State(wiring): State<Wiring>) -> Answer {
    let sent = at_the_desk(wiring, |mut desk| desk.remind()).await?;
    Ok((StatusCode::OK, Json(json!({ "sent": sent }))))
}
