// The encodings that src/wasm/iconv.c asks for, by iconv's names.

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 4; at < bytes.length; at += 4) text += String.fromCodePoint(view.getUint32(at, littleEndian));
  return text;
}

/** Throws if the bytes are not of that encoding. UTF-16 and UTF-32 start with the mark of their byte order. */
export function decode(encoding: string, bytes: Uint8Array): string {
  const littleEndian = bytes[0] === 0xff;
  if (encoding === "UTF-32") return decodeUtf32(bytes, littleEndian);
  const decoder = new TextDecoder(encoding === "UTF-16" && !littleEndian ? "UTF-16BE" : encoding, { fatal: true });
  // As a stream, since some versions of Node otherwise read Windows-1252 as Latin-1.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  // A browser makes control codes of the five bytes that Windows-1252 leaves out.
  if (encoding === "Windows-1252" && /[\x80-\x9f]/.test(text)) throw new TypeError("not Windows-1252");
  return text;
}
