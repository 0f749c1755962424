/** Decoded and ready to paint. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** The bytes stay in memory until `closeImage`, unless they cannot be decoded. */
export function openImage(blob: Blob): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(blob);
  return loadImage(url).catch((error: unknown) => {
    URL.revokeObjectURL(url);
    throw error;
  });
}

export function closeImage(image: HTMLImageElement | undefined): void {
  if (image) URL.revokeObjectURL(image.src);
}
