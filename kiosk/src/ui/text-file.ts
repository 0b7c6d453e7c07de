export const FILE_TYPES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods';
/** The hub refuses a larger file, and says why. */
const SIZE_LIMIT = 2 << 20;

/** Nothing, if the bytes are not valid in that encoding. */
export function decoded(bytes: ArrayBuffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The bytes of a text file that is not Unicode. A workbook has zeros in it, and so does UTF-16. */
export async function needsEncoding(file: Blob | undefined): Promise<ArrayBuffer | undefined> {
  if (!file || file.size > SIZE_LIMIT) return undefined;
  const bytes = await file.arrayBuffer();
  return decoded(bytes, 'utf-8') === undefined && !new Uint8Array(bytes).includes(0) ? bytes : undefined;
}
