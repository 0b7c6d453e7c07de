//! Looks for pads, and opens no other serial device.

use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use adjudicator_protocol::{USB_PRODUCT, USB_PRODUCT_NAME, USB_VENDOR};
use serialport::{ErrorKind, SerialPortType};

use super::port::{self, PortEvent, PortName};

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Looks for pads on its own thread, until it is dropped.
pub struct Finder {
    _stop: Sender<()>,
}

enum Found {
    Open(JoinHandle<()>),
    Failed(String),
}

impl Finder {
    /// The `named` ports are opened whatever they are, whenever they exist.
    pub fn start(named: Vec<String>, report: impl Fn(PortName, PortEvent) + Clone + Send + 'static) -> Self {
        let (_stop, stop) = mpsc::channel();
        thread::spawn(move || {
            let mut found = HashMap::new();
            loop {
                look(&wanted(&named), &mut found, &report);
                if stop.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { _stop }
    }
}

pub fn is_pad(port: &SerialPortType) -> bool {
    let SerialPortType::UsbPort(usb) = port else { return false };
    let is_named = match cfg!(windows) {
        // Windows gives its driver's name in place of the product's, so the form of the serial number must do.
        true => usb.serial_number.as_ref().is_some_and(|id| id.len() == 16 && u64::from_str_radix(id, 16).is_ok()),
        false => usb.product.as_deref() == Some(USB_PRODUCT_NAME),
    };
    is_named && (usb.vid, usb.pid) == (USB_VENDOR, USB_PRODUCT)
}

/// Lists each device once, though it may be both named and found.
fn wanted(named: &[String]) -> Vec<PortName> {
    // serialport panics without this folder, as in some containers.
    let can_list = !cfg!(target_os = "linux") || fs::read_dir("/sys/class/tty").is_ok();
    let listed = can_list.then(serialport::available_ports).and_then(Result::ok).unwrap_or_default();
    let pads = listed.iter().filter(|port| is_pad(&port.port_type)).map(|port| &port.port_name);
    let mut devices = HashMap::new();
    for path in named.iter().chain(pads) {
        devices.entry(fs::canonicalize(path).unwrap_or_else(|_| Path::new(path).into())).or_insert(path);
    }
    devices.into_values().map(|path| path.as_str().into()).collect()
}

fn look(
    wanted: &[PortName],
    found: &mut HashMap<PortName, Found>,
    report: &(impl Fn(PortName, PortEvent) + Clone + Send + 'static),
) {
    let mut failed_ports = HashMap::new();
    for (name, before) in std::mem::take(found) {
        match before {
            Found::Open(reader) if reader.is_finished() => {}
            Found::Open(_) => drop(found.insert(name, before)),
            Found::Failed(reason) => drop(failed_ports.insert(name, reason)),
        }
    }
    for name in wanted {
        if found.contains_key(name) {
            continue;
        }
        let (own_name, own_report) = (name.clone(), report.clone());
        let now = match port::open(name, move |event| own_report(own_name.clone(), event)) {
            Ok(reader) => Found::Open(reader),
            Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::NotFound) => continue,
            Err(error) => Found::Failed(describe(&error)),
        };
        let reason_before = failed_ports.remove(name);
        if let Found::Failed(reason) = &now
            && reason_before.as_ref() != Some(reason)
        {
            report(name.clone(), PortEvent::Failed(reason.clone()));
        }
        found.insert(name.clone(), now);
    }
    failed_ports.into_keys().for_each(|gone| report(gone, PortEvent::Closed));
}

fn describe(error: &serialport::Error) -> String {
    match error.kind() {
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => {
            "the hub's user has no permission, and needs to be in the dialout group".into()
        }
        ErrorKind::NoDevice => "another program is using it".into(),
        _ => format!("it does not work as a serial port ({})", error.description),
    }
}
