/** The sprites and the foes' portraits. The engine rasterises the sprites, and the HUD and the editor show the very same files. */

const byName = (files: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(files).map(([path, file]) => [path.slice(path.lastIndexOf('/') + 1, -'.svg'.length), file]));

/** The SVG sources that the first level needs. They are part of the first download. */
export const sprites = byName(
  import.meta.glob<string>('../../assets/sprites/{board-*,digit-*,fx-*,tile*,token-*,rocket,bomb}.svg', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** The addresses of all the others, which come with the levels that show them. */
const urls = byName(
  import.meta.glob<string>(
    ['../../assets/{sprites,foes}/*.svg', '!**/{board-*,digit-*,fx-*,tile*,token-*,rocket,bomb}.svg'],
    { query: '?url&no-inline', import: 'default', eager: true },
  ),
);

/** A foe's name is `foe-` and what it throws. */
export function spriteUrl(name: string): string {
  return urls.get(name) ?? `data:image/svg+xml,${encodeURIComponent(sprites.get(name) ?? '')}`;
}
