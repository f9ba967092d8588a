/** A designer's picture as a published game's icons. */

const BACKDROP = '#241a5e';
/** `inset` is the margin that a launcher's mask may cut off. A phone shows black through an icon that is not opaque. */
const ICONS = {
  'icon-192.png': { size: 192 },
  'icon-512.png': { size: 512 },
  'icon-maskable-512.png': { size: 512, inset: 0.1, isOpaque: true },
  'apple-touch-icon.png': { size: 180, isOpaque: true },
};

/** The picture's middle square, as a PNG's data URL. */
async function draw(url: string, { size = 512, inset = 0, isOpaque = false } = {}): Promise<string> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    fillStyle: BACKDROP,
    imageSmoothingQuality: 'high',
  });
  const scale = (size * (1 - 2 * inset)) / Math.min(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  if (isOpaque) context.fillRect(0, 0, size, size);
  context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
  return canvas.toDataURL();
}

/** Small enough to keep with the pack. Rejects if the browser cannot show the file. */
export async function iconFrom(file: File): Promise<string> {
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(file));
  return draw(`${reader.result}`);
}

export async function iconFiles(icon: string): Promise<Record<string, Uint8Array>> {
  const files = Object.entries(ICONS).map(async ([name, look]) => {
    const [, base64 = ''] = (await draw(icon, look)).split(',');
    return [name, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))];
  });
  return Object.fromEntries(await Promise.all(files));
}
