use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr, TcpListener},
};

use anyhow::anyhow;

use super::DEFAULT_PORT;
use crate::{args::BadInput, output, server};

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other devices play
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let listener = listen(args.host.trim_matches(['[', ']']), args.port)?;
    let mut address = listener.local_addr()?;
    let mut advice = String::new();
    if address.ip().is_unspecified() {
        address = SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()));
        advice = format!("Other devices can play at this machine's address, on port {}.\n", address.port());
    }
    let url = format!("http://{address}/");
    output::line(format!("Canfield is at {url}\n{advice}Press Ctrl+C to stop."))?;
    if !args.no_open && open::that_detached(&url).is_err() {
        output::remark("No browser could be started: open that address in one.");
    }
    Ok(server::run(listener)?)
}

fn listen(host: &str, port: u16) -> anyhow::Result<TcpListener> {
    TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If Canfield is running already, open http://127.0.0.1:{port}/\n\
             Otherwise stop the other program, or choose another port with --port. \
             The browser keeps separate statistics for each port."
        ),
        _ => BadInput::new(format!("cannot listen on {host:?}, port {port}: {error}")).into(),
    })
}
