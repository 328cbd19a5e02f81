//! What the server needs from the operating system, where systems differ.

use std::io;

/// Asks for room for this many connections, and returns how many the system will allow.
#[cfg(unix)]
pub fn make_room_for(connections: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const OWN_FILES: usize = 32;
    let limit = getrlimit(Resource::Nofile);
    let wanted = (connections + OWN_FILES) as u64;
    let current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
    setrlimit(Resource::Nofile, Rlimit { current, ..limit }).ok();
    let files = getrlimit(Resource::Nofile)
        .current
        .unwrap_or(wanted)
        .min(wanted);
    (files as usize).saturating_sub(OWN_FILES)
}

#[cfg(not(unix))]
pub fn make_room_for(connections: usize) -> usize {
    connections
}

/// Lets every other thread go before this one. Only Linux has a priority for each thread.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(19).ok();
}

/// Starts listening for Ctrl-C, SIGTERM and SIGHUP. The future ends when one arrives.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    use crate::adapters::nohup::is_under_nohup;

    // Unless it is caught, a limit on file size kills the server instead of failing one save.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    let mut hangup = (!is_under_nohup())
        .then(|| signal(SignalKind::hangup()))
        .transpose()?;
    Ok(async move {
        let hung_up = futures_util::future::OptionFuture::from(hangup.as_mut().map(|it| it.recv()));
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(_) = hung_up => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or(()) })
}
