/** The backdrops. A theme is an episode's id, and its picture is web/assets/scenery/backdrop-<id>.svg. */
import { setVariables } from './dom.ts';

/** The sky and the horizon show until the picture has arrived. */
const COLORS = {
  'firefly-meadow': { sky: '#241a5e', horizon: '#ffb08a', accent: '#ffe27a' },
  'mossy-hollow': { sky: '#0c2a3c', horizon: '#c8e890', accent: '#d4f78a' },
  'amber-canyon': { sky: '#3a1648', horizon: '#ffb45e', accent: '#ffb98f' },
  'acorn-woods': { sky: '#2c1640', horizon: '#ffc880', accent: '#ffd08a' },
  'crystal-caves': { sky: '#140e3c', horizon: '#58c8e0', accent: '#9cf0ff' },
  'bramble-castle': { sky: '#26103c', horizon: '#ff9c9c', accent: '#ffb8cc' },
  'frost-peaks': { sky: '#0a1445', horizon: '#3fb4c8', accent: '#7dffd4' },
  'starlit-sea': { sky: '#1c1058', horizon: '#e0559f', accent: '#ffb3e8' },
  'cloud-isles': { sky: '#14205e', horizon: '#f0a0c8', accent: '#ffdcb0' },
  'comet-garden': { sky: '#0a0630', horizon: '#30b8c8', accent: '#9cf0ff' },
};

export type Scenery = keyof typeof COLORS;

const pictures = import.meta.glob<string>('../../assets/scenery/backdrop-*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** No theme, or one that is not drawn, has the first episode's scenery. */
export function sceneryOf(theme: string | undefined): Scenery {
  return theme !== undefined && Object.hasOwn(COLORS, theme) ? (theme as Scenery) : 'firefly-meadow';
}

/** As a CSS image. */
export function backdropImage(scenery: Scenery): string {
  return `url("${pictures[`../../assets/scenery/backdrop-${scenery}.svg`] ?? ''}")`;
}

export function setScenery(theme: string | undefined): void {
  const scenery = sceneryOf(theme);
  document.body.dataset.scenery = scenery;
  setVariables(document.body, { ...COLORS[scenery], scenery: backdropImage(scenery) });
}
