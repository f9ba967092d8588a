/** The sprites' SVG sources. The engine rasterises them, and the HUD and the editor show the very same ones. */

const files = import.meta.glob<string>('../../assets/sprites/*.svg', { query: '?raw', import: 'default', eager: true });

export const sprites: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, svg]) => [path.slice(path.lastIndexOf('/') + 1, -'.svg'.length), svg]),
);

export function spriteUrl(name: string): string {
  return `data:image/svg+xml,${encodeURIComponent(sprites.get(name) ?? '')}`;
}
