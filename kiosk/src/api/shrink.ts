/** Draws a picture of that size no larger than `longestSide`, and gives it as a JPEG. */
export function jpegOf(
  picture: CanvasImageSource,
  [width, height]: [number, number],
  longestSide: number,
  quality: number,
  canvas = document.createElement('canvas'),
): Promise<Blob | null> {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext('2d');
  if (!context) return Promise.resolve(null);
  // A JPEG has no transparency, and would have black in its place.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
}

/** Spares the hall's Wi-Fi, and turns a phone's own format into a JPEG. What it cannot read goes as it is. */
export async function shrunk(photo: Blob, longestSide: number): Promise<Blob> {
  const picture = await createImageBitmap(photo).catch(() => undefined);
  return (picture && (await jpegOf(picture, [picture.width, picture.height], longestSide, 0.9))) ?? photo;
}
