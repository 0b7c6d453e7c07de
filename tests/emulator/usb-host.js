/**
 * A USB host that enumerates the pad and carries its serial data. rp2040js ends every bulk transfer as soon as it is
 * armed, where the chip waits for the host, so this polls those endpoints itself.
 */
import {
  createSetupPacket,
  DescriptorType,
  getDescriptorPacket,
  setDeviceAddressPacket,
  setDeviceConfigurationPacket,
} from 'rp2040js';

const MILLISECOND = 1e6;
/** Erratum RP2040-E15: behind a Pi 4, a longer bulk IN packet can hang the controller. Here it always does. */
const LONGEST_SAFE_PACKET = 50;
const AVAILABLE = 1 << 10;
const BULK = 2;
const ENGLISH = 0x409;
const bufferControl = (address) => 0x80 + (address & 0xf) * 8 + (address & 0x80 ? 0 : 4);

const stringPacket = (index) =>
  createSetupPacket({
    dataDirection: 1,
    type: 0,
    recipient: 0,
    bRequest: 6,
    wValue: (DescriptorType.String << 8) | index,
    wIndex: ENGLISH,
    wLength: 255,
  });

export class UsbHost {
  /** What the descriptors say, once the pad is enumerated. */
  device;
  isReading = true;
  millisBetweenReads = 1;
  /** Not even a reset of the bus ends this. */
  isHung = false;
  onData = () => {};
  #chip;
  #finishTransfer;
  #enumeration;
  #endpoints;
  /** The size of a full packet, by endpoint number. */
  #sizes = { 0: 64 };
  #received = new Map();
  #unsent = [];
  #frames = 0;

  constructor(chip) {
    this.#chip = chip;
    const controller = chip.usbCtrl;
    this.#finishTransfer = controller.DPRAMUpdated.bind(controller);
    controller.DPRAMUpdated = (offset, value) => offset < bufferControl(0x81) && this.#finishTransfer(offset, value);
    controller.onUSBEnabled = () => this.reset();
    controller.onResetReceived = () => this.#ask();
    controller.onEndpointWrite = (endpoint, packet) => this.#take(endpoint, packet);
    const frame = chip.clock.createAlarm(() => {
      if (this.device && !this.isHung) this.#poll();
      frame.schedule(MILLISECOND);
    });
    frame.schedule(MILLISECOND);
  }

  /** As when the pad is plugged in. */
  reset() {
    [this.device, this.#unsent, this.#enumeration] = [undefined, [], this.#enumerate()];
    this.#received.clear();
    this.#chip.usbCtrl.resetDevice();
  }

  write(bytes) {
    for (const byte of bytes) this.#unsent.push(byte);
  }

  /** SET_LINE_CODING, with eight data bits. */
  setBaudRate(rate) {
    const controller = this.#chip.usbCtrl;
    const coding = Buffer.from([0, 0, 0, 0, 0, 0, 8]);
    coding.writeUInt32LE(rate);
    controller.onEndpointRead = () => controller.finishRead(0, coding);
    const request = { dataDirection: 0, type: 1, recipient: 1, bRequest: 0x20, wValue: 0, wIndex: 0, wLength: 7 };
    controller.sendSetupPacket(createSetupPacket(request));
  }

  get unsent() {
    return this.#unsent.length;
  }

  *#enumerate() {
    yield setDeviceAddressPacket(1);
    const device = yield getDescriptorPacket(DescriptorType.Device, 18);
    const name = (yield stringPacket(device[15])).toString('utf16le', 2);
    const serial = (yield stringPacket(device[16])).toString('utf16le', 2);
    const configuration = yield getDescriptorPacket(DescriptorType.Configration, 255);
    this.#endpoints = {};
    for (let at = 0; at < configuration.length; at += configuration[at]) {
      const [, type, address, kind, size] = configuration.subarray(at);
      if (type !== DescriptorType.Endpoint || kind !== BULK) continue;
      this.#endpoints[address & 0x80 ? 'in' : 'out'] = address;
      this.#sizes[address & 0xf] = size;
    }
    yield setDeviceConfigurationPacket(1);
    this.device = { vendor: device.readUInt16LE(8), product: device.readUInt16LE(10), name, serial };
  }

  #ask(answer) {
    const { value: packet, done } = this.#enumeration.next(answer);
    if (done) return;
    this.#chip.clock.createAlarm(() => this.#chip.usbCtrl.sendSetupPacket(packet)).schedule(10 * MILLISECOND);
  }

  /** As in a real host, nothing is handed on until a short packet ends the transfer. */
  #take(endpoint, packet) {
    if (endpoint !== 0 && packet.length > LONGEST_SAFE_PACKET) return (this.isHung = true);
    const transfer = Buffer.concat([this.#received.get(endpoint) ?? Buffer.alloc(0), packet]);
    if (packet.length === this.#sizes[endpoint]) return this.#received.set(endpoint, transfer);
    this.#received.delete(endpoint);
    return endpoint === 0 ? this.#ask(transfer) : this.onData(transfer);
  }

  #poll() {
    const memory = this.#chip.usbDPRAMView;
    const [inward, outward] = [this.#endpoints.in, this.#endpoints.out].map(bufferControl);
    const [toHost, toPad] = [inward, outward].map((offset) => memory.getUint32(offset, true));
    const isDue = this.#frames++ % this.millisBetweenReads === 0;
    if (this.isReading && isDue && toHost & AVAILABLE) this.#finishTransfer(inward, toHost);
    if (this.#unsent.length && toPad & AVAILABLE) {
      memory.setUint32(outward, toPad & ~AVAILABLE, true);
      const packet = this.#unsent.splice(0, this.#sizes[this.#endpoints.out]);
      this.#chip.usbCtrl.finishRead(this.#endpoints.out, Uint8Array.from(packet));
    }
  }
}
