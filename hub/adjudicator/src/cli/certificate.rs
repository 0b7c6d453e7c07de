//! The certificate that https is served with.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use adjudicator_live::files::{read_at_most, write_secret};
use anyhow::{Context, ensure};
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, KeyPair};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, crypto};

const SIZE_LIMIT: u64 = 256 << 10;
const DAY: Duration = Duration::from_secs(86_400);
/// The most that Apple's systems allow.
const DAYS_VALID: u32 = 825;

/// Loads the organiser's certificate: a PEM chain, and its key, which may be in the same file.
pub fn supplied(chain: &Path, key: Option<&Path>) -> anyhow::Result<TlsAcceptor> {
    let read = |path: &Path| read_at_most(path, SIZE_LIMIT).with_context(|| format!("cannot read {}", path.display()));
    acceptor(&read(chain)?, &read(key.unwrap_or(chain))?)
        .with_context(|| format!("cannot serve https with {}", chain.display()))
}

/// Loads or makes the hub's certificate. It is made only once, since every phone warns again about a new one.
pub fn self_signed(file: &Path, hosts: Vec<String>) -> anyhow::Result<TlsAcceptor> {
    if file.exists() {
        match supplied(file, None) {
            Ok(kept) => return Ok(kept),
            Err(error) => tracing::warn!("A new certificate is being made: {error:#}"),
        }
    }
    let pem = make(hosts).context("cannot make a certificate")?;
    // A hub must start even if its disk is full.
    if let Err(error) = write_secret(file, &pem) {
        tracing::warn!("The certificate cannot be kept, so phones will be warned again after a restart: {error:#}");
    }
    acceptor(pem.as_bytes(), pem.as_bytes())
}

fn make(hosts: Vec<String>) -> anyhow::Result<String> {
    let (key, mut params) = (KeyPair::generate()?, CertificateParams::new(hosts)?);
    params.distinguished_name.push(DnType::CommonName, "Adjudicator");
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    params.not_before = rcgen::date_time_ymd(1970, 1, 1) + UNIX_EPOCH.elapsed().unwrap_or_default() - DAY;
    params.not_after = params.not_before + DAY * (DAYS_VALID - 1);
    Ok(params.self_signed(&key)?.pem() + &key.serialize_pem())
}

fn acceptor(chain: &[u8], key: &[u8]) -> anyhow::Result<TlsAcceptor> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(chain).collect::<Result<_, _>>().context("it is damaged")?;
    ensure!(!chain.is_empty(), "it holds no certificate in PEM, which begins -----BEGIN CERTIFICATE-----");
    let key = PrivateKeyDer::from_pem_slice(key)
        .context("there is no private key in PEM without a password; name one with --certificate-key")?;
    #[expect(deprecated, reason = "it lacks only post-quantum key exchange, and the uplink uses it already")]
    let config = ServerConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .context("the key does not go with the certificate")?;
    Ok(TlsAcceptor::from(Arc::new(config)))
}
