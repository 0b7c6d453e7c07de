//! Which ports are taken for pads, and which pad is on which port.
#![cfg(test)]

use adjudicator_hardware::pads::{Connection, Links, PortName, is_pad};
use adjudicator_hardware::simulated::{Cable, SimulatedPad};
use adjudicator_protocol::message::FromPad;
use adjudicator_protocol::*;
use serialport::{SerialPortType, UsbPortInfo};

const ID: PadId = PadId([7; 8]);

fn hello(id: PadId, version: u8) -> frame::Frame {
    frame::encode(&Packet::<FromPad>::Hello(Hello { version, id, firmware: [1, 2, 3], session: None })).unwrap()
}

fn ports_written(links: &mut Links, now: Millis) -> Vec<String> {
    let mut ports: Vec<_> = links.poll(now).iter().map(|(port, _)| port.to_string()).collect();
    ports.dedup();
    ports
}

#[test]
fn the_udev_rule_names_the_same_device() {
    let wanted = format!(
        r#"ATTRS{{idVendor}}=="{USB_VENDOR:04x}", ATTRS{{idProduct}}=="{USB_PRODUCT:04x}", ATTRS{{product}}=="{USB_PRODUCT_NAME}""#
    );
    assert!(include_str!("../70-adjudicator-pads.rules").contains(&wanted));
}

#[test]
fn only_a_pads_vendor_product_and_name_together_are_chosen() {
    let usb = |vid, pid, name: Option<&str>| {
        let product = name.map(str::to_owned);
        SerialPortType::UsbPort(UsbPortInfo { vid, pid, serial_number: None, manufacturer: None, product })
    };
    assert!(is_pad(&usb(USB_VENDOR, USB_PRODUCT, Some(USB_PRODUCT_NAME))));
    for other in [
        usb(USB_VENDOR, USB_PRODUCT, Some("Somebody's keyboard")),
        usb(USB_VENDOR, USB_PRODUCT, None),
        usb(USB_VENDOR, USB_PRODUCT + 1, Some(USB_PRODUCT_NAME)),
        usb(0x2e8a, USB_PRODUCT, Some(USB_PRODUCT_NAME)),
        SerialPortType::PciPort,
        SerialPortType::BluetoothPort,
        SerialPortType::Unknown,
    ] {
        assert!(!is_pad(&other), "{other:?}");
    }
}

#[test]
fn a_second_port_with_the_same_id_is_ignored_until_the_first_falls_silent() {
    let (mut links, [first, second]) = (Links::default(), ["first", "second"].map(PortName::from));
    links.receive(&first, &hello(ID, VERSION), [1, 1], 0);
    links.receive(&second, &hello(ID, VERSION), [2, 2], 10);
    assert_eq!(ports_written(&mut links, 10), ["first"]);
    assert!(links.duplicates().eq([(&second, ID)]));
    links.receive(&second, &hello(ID, VERSION), [2, 2], SILENCE);
    assert_eq!(ports_written(&mut links, SILENCE), ["second"]);
}

#[test]
fn a_port_that_gives_endless_ids_is_remembered_only_so_far_and_displaces_no_pad() {
    let (mut links, [honest, faulty]) = (Links::default(), ["honest", "faulty"].map(PortName::from));
    links.receive(&honest, &hello(ID, VERSION), [1, 1], 0);
    for number in 1..1000_u64 {
        links.receive(&faulty, &hello(PadId(number.to_be_bytes()), VERSION), [2, 2], number);
    }
    assert_eq!((links.all().len(), links.all()[&ID].port.as_ref()), (128, Some(&honest)));
}

#[test]
fn a_pad_of_another_version_is_known_as_such_with_its_firmware() {
    let mut links = Links::default();
    assert!(links.receive(&"port".into(), &hello(ID, VERSION + 1), [1, 1], 0).is_empty());
    let link = &links.all()[&ID];
    assert_eq!((link.connection(0), link.firmware), (Connection::Foreign { version: VERSION + 1 }, [1, 2, 3]));
}

#[test]
fn a_pad_that_talks_but_has_stopped_listening_is_silent() {
    let (mut links, mut pad, port) = (Links::default(), SimulatedPad::new(ID, 1), PortName::from("port"));
    pad.set_cable(Cable::Working, 0);
    for (from, is_listening, expected) in
        [(0, true, Connection::Linked), (5000, false, Connection::Silent), (10_000, true, Connection::Linked)]
    {
        for now in (from..from + 5000).step_by(10) {
            links.receive(&port, &pad.transmit(now), [1, 1], now);
            links.poll(now).iter().filter(|_| is_listening).for_each(|(_, frame)| pad.receive(frame, now));
        }
        assert_eq!(links.all()[&ID].connection(from + 5000), expected);
    }
}
