//! The simulated controllers are strict, or a clean record would prove nothing.

use embedded_hal::spi::SpiDevice;

use crate::rig::*;

type Script<'a> = &'a [(u8, &'a [u8])];

/// A second passes after each command, unless `is_hasty`.
fn violations(kind: PanelKind, is_hasty: bool, scripts: &[Script]) -> Vec<String> {
    let simulated = SimulatedPanel::new(kind);
    simulated.stop_clock();
    let mut link = simulated.link();
    link.wake(20).unwrap();
    for (command, data) in scripts.concat() {
        link.send(command, data).unwrap();
        simulated.jump(seconds((!is_hasty).into()));
    }
    simulated.record().violations
}

#[test]
fn the_large_controller_notes_each_misuse() {
    let partial: Script = &[(0x00, &[0x1f]), (0x04, &[]), (0xe0, &[0x02]), (0xe5, &[0x6e]), (0x50, &[0xa9, 0x07])];
    let one_byte: Script = &[(0x91, &[]), (0x90, &[0, 0, 0, 7, 0, 0, 0, 0, 1]), (0x13, &[0x00])];
    let (black, refresh): (Script, Script) = (&[(0x13, &[0x00; 48_000])], &[(0x12, &[])]);
    let cases: [(&[Script], &str); 9] = [
        (&[&[(0x07, &[0xa5]), (0x04, &[])]], "a command while asleep"),
        (&[&[(0x04, &[]), (0x07, &[0xa5])]], "deep sleep before power off"),
        (&[refresh], "a refresh before power on"),
        (&[&[(0x13, &[0; 100]), (0x04, &[])]], "too little data for command 0x13"),
        (&[&[(0x90, &[0, 3, 0, 7, 0, 0, 0, 0, 1])]], "a window that is not on byte bounds"),
        (&[partial, refresh], "a refresh of memory that was never written"),
        (&[partial, black, refresh], "a partial refresh with the old frame lost"),
        (&[partial, black, &[(0x10, &[0x00; 48_000])], refresh], "a partial refresh from the wrong old frame"),
        (&[partial, one_byte, &[(0x10, &[0xff])], refresh], "a refresh of a window, with the frames around it lost"),
    ];
    for (scripts, violation) in cases {
        assert_eq!(violations(PanelKind::Large, false, scripts), [violation]);
    }
    assert_eq!(violations(PanelKind::Large, true, &[&[(0x04, &[]), (0x02, &[])]]), ["a command while busy"]);
    assert_eq!(
        violations(PanelKind::OlderLarge, false, &[partial, refresh]),
        ["a waveform that this panel does not have"]
    );
}

#[test]
fn the_small_controller_notes_each_misuse() {
    let frame: Script = &[(0x44, &[0, 15]), (0x24, &[0xff; 4736])];
    let partial: Script = &[(0x22, &[0xcf]), (0x20, &[])];
    let cases: [(&[Script], &str); 4] = [
        (&[&[(0x10, &[0x01]), (0x12, &[])]], "a command while asleep"),
        (&[&[(0x99, &[])]], "the unknown command 0x99"),
        (&[frame, partial], "a waveform that this panel does not have"),
        (&[frame, &[(0x32, &[0; 153])], partial], "a partial refresh with the old frame lost"),
    ];
    for (scripts, violation) in cases {
        assert_eq!(violations(PanelKind::Small, false, scripts), [violation]);
    }
}

#[test]
fn the_bus_refuses_a_transfer_of_more_than_4096_bytes() {
    let mut simulated = SimulatedPanel::new(PanelKind::Large);
    assert!(simulated.write(&[0; 4097]).is_err());
    assert_eq!(simulated.record().violations, ["a transfer of more than 4096 bytes"]);
}
