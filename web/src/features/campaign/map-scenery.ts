/** Each scenery's look on the map. Its picture is web/assets/scenery/map-<id>.svg. */
import type { Scenery } from '../../kit/scenery.ts';

/** The ground shows until the picture has arrived. A stop has a face, lit from above, and a lip. */
const MAP_COLORS: Record<Scenery, { ground: string; road: string; face: string; lip: string }> = {
  'firefly-meadow': { ground: '#2c7a78', road: '#ffe9c4', face: '#ff6f9c, #d42a68', lip: '#8f1445' },
  'mossy-hollow': { ground: '#1c5658', road: '#f6f2c8', face: '#ff9a4a, #d9581e', lip: '#8f3210' },
  'amber-canyon': { ground: '#9c4663', road: '#ffe9c4', face: '#25b5ae, #0d7c86', lip: '#07505a' },
  'acorn-woods': { ground: '#7a4038', road: '#fff0d0', face: '#5a8cf0, #3354c4', lip: '#1f3080' },
  'crystal-caves': { ground: '#2c2470', road: '#e4dcff', face: '#f266c8, #bc2a96', lip: '#78125e' },
  'bramble-castle': { ground: '#582c64', road: '#ffe6dc', face: '#2cb584, #12805e', lip: '#0a5040' },
  'frost-peaks': { ground: '#3a5a9c', road: '#f0fbff', face: '#a06bff, #6a35d6', lip: '#411b94' },
  'starlit-sea': { ground: '#2a2070', road: '#ffe0f6', face: '#ff6f9c, #d42a68', lip: '#8f1445' },
  'cloud-isles': { ground: '#4c52b8', road: '#fff4e8', face: '#ff9a4a, #d9581e', lip: '#8f3210' },
  'comet-garden': { ground: '#241870', road: '#e0f4ff', face: '#25b5ae, #0d7c86', lip: '#07505a' },
};

const pictures = import.meta.glob<string>('../../../assets/scenery/map-*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

export function sceneryStyle(scenery: Scenery): Record<string, string> {
  const picture = `url("${pictures[`../../../assets/scenery/map-${scenery}.svg`]}")`;
  return Object.fromEntries(Object.entries({ ...MAP_COLORS[scenery], picture }).map(([name, is]) => [`--${name}`, is]));
}
