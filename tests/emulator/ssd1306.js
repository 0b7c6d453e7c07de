/** The OLED, which knows only the bytes that come down its I2C bus. */
export const WIDTH = 128;
export const HEIGHT = 64;

const ADDRESS = 0x3c;
/** Nine bits at 400 kHz. */
const BYTE_NANOS = 22_500;
const DATA_FOLLOWS = 0x40;
const HORIZONTAL = 0;
const SWITCH_OFF = 0xae;
/** How many bytes follow each command that takes any. */
const ARGUMENTS = { 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };

export class Ssd1306 {
  /** Every picture that has been on the glass, as rows of '#' and '.'. */
  frames = [];
  /** How often it has been told to go dark. */
  blinks = 0;
  /** 'well', 'missing', or 'hung' to hold the clock line. */
  #condition = 'well';
  #release;
  #memory = new Uint8Array((WIDTH * HEIGHT) / 8);
  #settings = {};
  #control;
  #command = [];
  #column = 0;
  #page = 0;

  /** It loses its settings, as when a wire comes loose. */
  set condition(condition) {
    [this.#condition, this.#settings, this.#command] = [condition, {}, []];
    this.#release?.();
  }

  /** A dip in its supply, too short for the bus to notice. It goes dark, loses its settings, and goes on answering. */
  glitch() {
    this.condition = 'well';
    this.#memory.fill(0x5a);
  }

  attach(chip) {
    const [bus] = chip.i2c;
    const later = (finish) => chip.clock.createAlarm(finish).schedule(BYTE_NANOS);
    bus.onConnect = (address) => {
      this.#control = undefined;
      this.#release = () => {
        this.#release = undefined;
        later(() => bus.completeConnect(address === ADDRESS && this.#condition === 'well'));
      };
      if (this.#condition !== 'hung') this.#release();
    };
    bus.onWriteByte = (byte) => {
      if (this.#control === undefined) this.#control = byte;
      else if (this.#control === DATA_FOLLOWS) this.#store(byte);
      else this.#obey(byte);
      later(() => bus.completeWrite(this.#condition === 'well'));
    };
  }

  #obey(byte) {
    this.#command.push(byte);
    const [code, ...values] = this.#command;
    if (values.length < (ARGUMENTS[code] ?? 0)) return;
    this.#command = [];
    const switches = { 0xae: 'isOn', 0xa0: 'isRightward', 0xa6: 'isInverted' };
    if (code === SWITCH_OFF && this.#settings.isOn) this.blinks++;
    if (switches[code & ~1]) this.#settings[switches[code & ~1]] = Boolean(code & 1);
    if ((code & ~8) === 0xc0) this.#settings.isDownward = Boolean(code & 8);
    if (code === 0x8d) this.#settings.isPumping = Boolean(values[0] & 4);
    if (code === 0x20) this.#settings.mode = values[0];
    if (code === 0x21) [this.#settings.columns, this.#column] = [values, values[0]];
    if (code === 0x22) [this.#settings.pages, this.#page] = [values, values[0]];
  }

  #store(byte) {
    const { mode, columns = [0, 127], pages = [0, 7] } = this.#settings;
    if (mode !== HORIZONTAL) return;
    this.#memory[this.#page * WIDTH + this.#column] = byte;
    if (this.#column++ < columns[1]) return;
    this.#column = columns[0];
    if (this.#page++ < pages[1]) return;
    this.#page = pages[0];
    this.frames.push(this.#glass());
  }

  /** The usual module is mounted so that it is upright with both axes remapped. */
  #glass() {
    const { isOn, isPumping, isInverted = false, isRightward, isDownward } = this.#settings;
    const pixel = (across, down) => {
      const [x, y] = [isRightward ? across : WIDTH - 1 - across, isDownward ? down : HEIGHT - 1 - down];
      const isSet = Boolean(this.#memory[(y >> 3) * WIDTH + x] & (1 << (y & 7)));
      return isOn && isPumping && isSet !== isInverted ? '#' : '.';
    };
    return Array.from({ length: HEIGHT }, (_, y) => Array.from({ length: WIDTH }, (_, x) => pixel(x, y)).join(''));
  }
}
