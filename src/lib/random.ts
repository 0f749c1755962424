export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** 96 random bits in hexadecimal. `crypto.randomUUID` is missing on an insecure origin. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
