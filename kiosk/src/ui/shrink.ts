/** Spares the hall's Wi-Fi, and turns a phone's own format into a JPEG. What it cannot read goes as it is. */
export async function shrunk(photo: Blob, longestSide: number): Promise<Blob> {
  const picture = await createImageBitmap(photo).catch(() => undefined);
  if (!picture) return photo;
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = canvas.getContext('2d');
  if (!context) return photo;
  // A JPEG has no transparency, and would have black in its place.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => {
    canvas.toBlob((small) => resolve(small ?? photo), 'image/jpeg', 0.9);
  });
}
