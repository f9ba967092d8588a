import type { ComponentType } from 'preact';
import type { Engine } from '../engine/engine.ts';
import type { Audio } from './audio.ts';
import type { Display } from './display.ts';
import type { Grid } from './grid.ts';

/** CSS shows and hides by it, as `data-screen`. Every screen without a board is a `menu`. */
export type Screen = 'chain' | 'twenty48' | 'menu';

/** What the page lends to whichever screen is showing. */
export interface Shell {
  engine: Engine;
  display: Display;
  grid: Grid;
  audio: Audio;
  /** Fetches every feature's entry in the map's dock. Rejects if one cannot be downloaded. */
  loadDock(): Promise<Dock[]>;
}

export type Dock = { DockEntry: ComponentType<DockProps> };

export interface DockProps {
  shell: Shell;
  /** Absent on the campaign's map. */
  packId?: string;
}
