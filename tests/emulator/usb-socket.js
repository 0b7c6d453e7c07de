/** A USB socket as Linux shows it in a stand-in for `/`, and the RP2040's boot loader as a drive in it. */
import { mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SECTOR = 512;
const ERASED_TOGETHER = 4096;
const FLASH = 0x10000000;
const LABEL_AT = SECTOR + 0x2b;

export class UsbSocket {
  name = '1-1.3';
  #root;
  #device;
  #links = [];

  constructor(root) {
    this.#root = root;
    this.#device = join(root, 'sys/devices/usb1/1-1', this.name);
    this.drive = join(root, 'dev/sda');
  }

  holdPad(port) {
    this.#hold('1209', '0001', '1.0/tty', `sys/class/tty/${basename(realpathSync(port))}`);
  }

  /** As in Linux, the drive is listed before it can be opened. It gives the flash that the chip restarts with. */
  async holdBootLoader(flash) {
    this.#hold('2e8a', '0003', '1.0/host0/target0:0:0/0:0:0:0/block', 'sys/block/sda');
    await sleep(300);
    mkdirSync(dirname(this.drive), { recursive: true });
    writeFileSync(this.drive, Buffer.concat([Buffer.alloc(LABEL_AT), Buffer.from('RPI-RP2    FAT16   ')]));
    while (!takeBlocks(readFileSync(this.drive), flash)) await sleep(50, null, { ref: false });
    await sleep(1000);
    this.empty();
    return flash;
  }

  empty() {
    for (const path of [...this.#links.splice(0), this.#device, this.drive])
      rmSync(path, { recursive: true, force: true });
  }

  #hold(vendor, product, within, link) {
    this.empty();
    const [entry, path] = [join(this.#device, `${this.name}:${within}`, basename(link)), join(this.#root, link)];
    for (const folder of [entry, dirname(path)]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(this.#device, 'idVendor'), `${vendor}\n`);
    writeFileSync(join(this.#device, 'idProduct'), `${product}\n`);
    symlinkSync(entry, path);
    this.#links.push(path);
  }
}

/**
 * Takes UF2 blocks from any sectors as the boot ROM does, and says whether it has them all. The last is taken first,
 * since a kernel may write in any order. Writing only clears bits, and what is erased goes by a block's number.
 */
function takeBlocks(disk, flash) {
  const [taken, erased] = [new Set(), new Set()];
  for (let at = (Math.floor(disk.length / SECTOR) - 1) * SECTOR; at >= 0; at -= SECTOR) {
    const words = new Uint32Array(Uint8Array.from(disk.subarray(at, at + SECTOR)).buffer);
    const [first, second, flags, address, length, number, count, family] = words;
    if (first !== 0x0a324655 || second !== 0x9e5d5157 || words.at(-1) !== 0x0ab16f30) continue;
    if ((flags & 0x2001) !== 0x2000 || family !== 0xe48bff56 || length !== 256 || number >= count) continue;
    const [start, group] = [address - FLASH, Math.floor((number * length) / ERASED_TOGETHER)];
    const erasedFrom = start - (start % ERASED_TOGETHER);
    if (!erased.has(group)) flash.fill(0xff, erasedFrom, erasedFrom + ERASED_TOGETHER);
    erased.add(group);
    for (let byte = 0; byte < length; byte++) flash[start + byte] &= disk[at + 32 + byte];
    if (taken.add(number).size === count) return true;
  }
  return false;
}
