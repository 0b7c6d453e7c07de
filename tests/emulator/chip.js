/** rp2040js, loaded with the boot ROM and the UF2, and the few things that a Pico has and it lacks. */
import { readFileSync } from 'node:fs';
import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const RAM = 0x20000000;
const [XIP, SSI, WATCHDOG, RING_OSCILLATOR] = [0x14000, 0x18000, 0x40058, 0x40060];
const RANDOM_BIT = 0x1c;
const THERMOMETER = 4;
const PAINT = 0xa5;

const built = (name) => readFileSync(new URL(`../../target/${name}`, import.meta.url));

function bootRom() {
  const words = built('tools/python/rp2040py/device/bootrom.py').toString();
  return Uint32Array.from(words.match(/0x[0-9A-F]{8}\b/g), Number);
}

/** As the boot ROM does, it takes only blocks that are marked as an RP2040's. */
function flash(chip, uf2) {
  for (let at = 0; at < uf2.length; at += 512) {
    const [magic, , , address, length, , , family] = new Uint32Array(Uint8Array.from(uf2.subarray(at, at + 32)).buffer);
    if (magic !== 0x0a324655 || family !== 0xe48bff56) throw new Error(`No block for an RP2040 at byte ${at}`);
    chip.flash.set(uf2.subarray(at + 32, at + 32 + length), address - FLASH);
  }
}

/** The boot ROM runs the first 256 bytes of the flash only if they end in their CRC-32/MPEG-2. */
function checkSecondStage(chip) {
  let sum = ~0;
  for (const byte of chip.flash.subarray(0, 252)) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  if (sum !== chip.flashView.getInt32(252, true)) throw new Error('The boot ROM would not start this image');
}

/** The flash chip answers command 0x4B with four dummy bytes and then its id. */
function giveId(chip, id) {
  const DATA = 0x60;
  const ssi = chip.peripherals[SSI];
  const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)];
  let answer = [];
  ssi.writeUint32 = (offset, value) => {
    if (offset === DATA && (value & 0xff) === 0x4b) answer = [0, 0, 0, 0, ...Buffer.from(id, 'hex')];
    write(offset, value);
  };
  ssi.readUint32 = (offset) => (offset === DATA && answer.length ? answer.shift() : read(offset));
  // The boot ROM counts a command's bytes back in by the level of the receiving FIFO.
  ssi.rxflr = 1;
  // embassy first waits for the flash cache to be idle, and rp2040js has no such thing.
  chip.peripherals[XIP] = { readUint32: () => 0, writeUint32Atomic: () => {} };
}

/** rp2040js drops writes to the I2C interrupt mask, so that the interrupt would never come. */
function mendInterruptMask(bus) {
  const MASK = 0x30;
  const write = bus.writeUint32.bind(bus);
  bus.writeUint32 = (offset, value) => {
    if (offset !== MASK) return write(offset, value);
    bus.intEnable = value;
    bus.checkInterrupts();
  };
}

/** `image` is the flash as a boot loader left it, in place of the built firmware. */
export function makeChip({ id, ringBit, warmth }, image) {
  const chip = new RP2040();
  chip.logger = new ConsoleLogger(LogLevel.Error, true);
  chip.loadBootrom(bootRom());
  if (image) chip.flash.set(image);
  else flash(chip, built('pad.uf2'));
  checkSecondStage(chip);
  giveId(chip, id);
  mendInterruptMask(chip.i2c[0]);
  const ring = chip.peripherals[RING_OSCILLATOR];
  const read = ring.readUint32.bind(ring);
  ring.readUint32 = (offset) => (offset === RANDOM_BIT ? ringBit : read(offset));
  chip.adc.channelValues[THERMOMETER] = warmth;
  chip.sram.fill(PAINT);
  chip.core.SP = RAM + chip.sram.length;
  chip.core.PC = FLASH;
  return chip;
}

export const watchdogOf = (chip) => chip.peripherals[WATCHDOG];

/** The stack grows down from where the vector table says to the start of RAM. */
export function stackOf(chip) {
  const size = chip.flashView.getUint32(256, true) - RAM;
  return { size, used: size - chip.sram.findIndex((byte) => byte !== PAINT) };
}
