//! The local server's connections. Each holds a file descriptor, so none may stay for ever.

mod response;

use std::{convert::Infallible, io, net, time::Duration};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

/// How long a connection may go without a whole request.
const IDLE_LIMIT: Duration = Duration::from_secs(10);
/// Ends a connection whose client has stopped reading.
const LIFE_LIMIT: Duration = Duration::from_secs(120);
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Serves until the process ends.
pub fn run(listener: net::TcpListener) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => _ = tokio::spawn(converse(stream)),
                // Most likely out of file descriptors, until some connection ends.
                Err(_) => sleep(ACCEPT_PAUSE).await,
            }
        }
    })
}

/// A connection that fails concerns only its own client.
async fn converse(stream: TcpStream) {
    let service = service_fn(async |request| Ok::<_, Infallible>(response::to(&request)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_LIMIT)
        .serve_connection(TokioIo::new(stream), service);
    _ = timeout(LIFE_LIMIT, connection).await;
}
