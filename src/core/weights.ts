/** Reads quantised weights, which are stored as one signed byte each, in base64. */
export function decodeBytes(base64: string): Int8Array {
  const binary = atob(base64);
  const bytes = new Int8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Wraps a decoder so that each stored model is decoded on first use, and freed with the model. */
export function decodeOnce<Stored extends object, Decoded>(
  decode: (stored: Stored) => Decoded,
): (stored: Stored) => Decoded {
  const decodedByStored = new WeakMap<Stored, Decoded>();
  return (stored) => {
    let decoded = decodedByStored.get(stored);
    if (decoded === undefined) decodedByStored.set(stored, (decoded = decode(stored)));
    return decoded;
  };
}
