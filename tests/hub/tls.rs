//! A client's side of https.

use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;

use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tungstenite::{Message, WebSocket};

use crate::hub::*;

pub type Tls = StreamOwned<ClientConnection, TcpStream>;

/// It trusts nothing but the certificate in that file.
pub fn connect(address: &str, trusted: &Path) -> Tls {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(trusted).unwrap()).unwrap();
    #[expect(deprecated)]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let host = address.split(':').next().unwrap().to_owned();
    let tcp = TcpStream::connect(address).unwrap();
    tcp.set_nodelay(true).unwrap();
    tcp.set_read_timeout(Some(PATIENCE)).unwrap();
    StreamOwned::new(ClientConnection::new(Arc::new(config), host.try_into().unwrap()).unwrap(), tcp)
}

pub fn own(hub: &Hub) -> Tls {
    connect(&hub.address, &hub.data().join("https.pem"))
}

pub fn next(socket: &mut WebSocket<Tls>) -> Value {
    let text = std::iter::repeat_with(|| socket.read().unwrap()).find(Message::is_text).unwrap();
    serde_json::from_str(text.to_text().unwrap()).unwrap()
}
