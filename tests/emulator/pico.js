/** A whole pad, running the real image. Its clock never runs ahead of the hub's, and falls behind on a busy machine. */
import { GPIOPinState } from 'rp2040js';
import { makeChip, stackOf, watchdogOf } from './chip.js';
import { Ssd1306 } from './ssd1306.js';
import { UsbHost } from './usb-host.js';

export const ID = 'E6614103E7452D2F';
export const [KNOCK, ROLL, VETO, LAMP] = [13, 14, 15, 16];

/** With this in the watchdog's fifth register, the ROM jumps to the address in its eighth. */
const BOOT_AT_ADDRESS = 0xb007c0d3;
const ROM_SIZE = 0x4000;
const MILLISECOND = 1e6;
const CYCLE_NANOS = 8;
const SLICE_MILLIS = 5;
/** The gaps between the edges of a bounce, in milliseconds. */
const BOUNCE = [0.3, 0.9, 0.2, 1.4, 0.6, 2];

export class Pico {
  oled = new Ssd1306();
  bites = 0;
  deepestStack = 0;
  /** Takes what it writes to its serial port. */
  onData = () => {};
  /** Called when it has stopped, to restart in its boot loader. */
  onBootLoader = () => {};
  /** Set to boot from these bytes. */
  flash;
  #levels = { [KNOCK]: false, [ROLL]: true, [VETO]: true };
  #options;
  #chip;
  #timer;
  #isInterrupted = false;
  #isHung = false;

  constructor(options) {
    this.#options = { id: ID, ringBit: 0, warmth: 876, ...options };
  }

  powerOn() {
    this.#chip = makeChip(this.#options, this.flash);
    this.#isHung = false;
    this.usb = new UsbHost(this.#chip);
    this.usb.onData = (bytes) => this.onData(bytes);
    this.oled.attach(this.#chip);
    for (const [pin, level] of Object.entries(this.#levels)) this.set(pin, level);
    watchdogOf(this.#chip).onWatchdogTrigger = () => this.#bite();
    this.#timer = setTimeout(() => this.#run());
  }

  powerOff() {
    clearTimeout(this.#timer);
    this.#isInterrupted = true;
    if (this.#chip) this.deepestStack = Math.max(this.deepestStack, this.stack.used);
  }

  /** The core stops, as in an endless loop, and the rest of the chip goes on. */
  hang() {
    this.#isHung = true;
  }

  get stack() {
    return stackOf(this.#chip);
  }

  get isLit() {
    return this.#chip.gpio[LAMP].value === GPIOPinState.High;
  }

  set(pin, level) {
    this.#levels[pin] = level;
    this.#chip?.gpio[pin].setInputValue(level);
  }

  /** By the pad's own clock, which stands still until the caller has had its turn. */
  wait(millis) {
    return new Promise((resolve) => {
      const wake = () => {
        this.#isInterrupted = true;
        resolve();
      };
      this.#chip.clock.createAlarm(wake).schedule(millis * MILLISECOND);
    });
  }

  async bounce(pin, level) {
    for (const [edge, gap] of BOUNCE.entries()) {
      this.set(pin, edge % 2 ? !level : level);
      await this.wait(gap);
    }
    this.set(pin, level);
  }

  async press(pin, millis = 60) {
    await this.bounce(pin, false);
    await this.wait(millis);
    await this.bounce(pin, true);
    await this.wait(300);
  }

  /** A piezo disc rings, in pulses of 50 µs. */
  async knock() {
    for (let pulse = 0; pulse < 20; pulse++) {
      this.set(KNOCK, true);
      await this.wait(0.05);
      this.set(KNOCK, false);
      await this.wait(2);
    }
    await this.wait(300);
  }

  /** rp2040js has no reset, so a new chip takes over the watchdog's registers, which are all that outlasts one. */
  #bite() {
    const { reason, scratchData, alarm } = watchdogOf(this.#chip);
    alarm.enable = false;
    this.powerOff();
    if (scratchData[4] === BOOT_AT_ADDRESS && scratchData[7] < ROM_SIZE) {
      this.#isHung = true;
      return this.onBootLoader();
    }
    this.bites++;
    this.powerOn();
    Object.assign(watchdogOf(this.#chip), { reason, scratchData });
  }

  #run() {
    const chip = this.#chip;
    const { clock, core } = chip;
    const [began, beganNanos] = [performance.now(), clock.nanos];
    const end = beganNanos + SLICE_MILLIS * MILLISECOND;
    this.#isInterrupted = false;
    while (clock.nanos < end && !this.#isInterrupted) {
      clock.tick(core.waiting || this.#isHung ? clock.nanosToNextAlarm : core.executeInstruction() * CYCLE_NANOS);
    }
    const ahead = (clock.nanos - beganNanos) / MILLISECOND - (performance.now() - began);
    if (chip === this.#chip) this.#timer = setTimeout(() => this.#run(), Math.ceil(Math.max(ahead, 0)));
  }
}
