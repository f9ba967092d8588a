/**
 * Each episode's wonders, in the order that they wake. web/assets/scenery/wonders-<episode>.svg has a row of five cells
 * for each, 120 units square: the wonder asleep, and then its layers awake, from back to front.
 */
import type { texts } from '#texts/world.ts';
import type { Scenery } from '../../kit/scenery.ts';

/** A loop of wonder.css. `flap` mirrors the `swing` of the layer before it. */
type Cue = 'still' | 'spin' | 'unspin' | 'sway' | 'swing' | 'flap' | 'bob' | 'breathe' | 'glow' | 'rise';

export type WonderId = keyof ReturnType<typeof texts>['names'];

export interface Wonder {
  id: WonderId;
  /** Each moves about a pivot, which is measured from its cell's middle. */
  layers: [cue: Cue, x?: number, y?: number][];
}

export const WONDERS: Record<Scenery, Wonder[]> = {
  'firefly-meadow': [
    { id: 'lanterns', layers: [['still'], ['sway', -25, -26], ['sway', 0, -21], ['sway', 25, -26]] },
    { id: 'windmill', layers: [['still'], ['spin', 0, -12]] },
    { id: 'beehive', layers: [['still'], ['bob'], ['swing', 10, 10]] },
    { id: 'lamb', layers: [['still'], ['swing', -16, 6]] },
    { id: 'fireflies', layers: [['still'], ['glow'], ['glow'], ['rise']] },
  ],
  'mossy-hollow': [
    { id: 'bellflowers', layers: [['still'], ['sway', 0, 44], ['sway', 0, 44], ['still']] },
    { id: 'owl', layers: [['still'], ['swing', 0, -12]] },
    { id: 'watermill', layers: [['still'], ['spin', 18, 14], ['glow']] },
    { id: 'tortoise', layers: [['still'], ['sway', -16, 32], ['still'], ['breathe', 8, 0]] },
    { id: 'stag', layers: [['still'], ['sway', -8, 0], ['rise']] },
  ],
  'amber-canyon': [
    { id: 'cactus', layers: [['still'], ['swing', 0, -31], ['breathe', 0, 0]] },
    { id: 'fennec', layers: [['still'], ['sway', 10, 34], ['still'], ['sway', -5, 8]] },
    { id: 'geyser', layers: [['still'], ['breathe', 0, 21], ['glow']] },
    { id: 'windpump', layers: [['still'], ['unspin', -13, -22]] },
    { id: 'firebird', layers: [['still'], ['swing', -7, 2], ['flap', 7, 2], ['still']] },
  ],
  'acorn-woods': [
    { id: 'pumpkin', layers: [['still'], ['glow'], ['rise']] },
    { id: 'swing', layers: [['still'], ['swing', 10, -26]] },
    { id: 'kettle', layers: [['still'], ['breathe', 0, 44], ['sway', 0, -23], ['rise']] },
    { id: 'bear', layers: [['swing', 20, 10], ['still'], ['sway', 0, 0], ['rise']] },
    { id: 'wheel', layers: [['still'], ['spin', 0, -8], ['still']] },
  ],
  'crystal-caves': [
    { id: 'mole', layers: [['still'], ['swing', 22, 32], ['still'], ['glow']] },
    { id: 'chimes', layers: [['still'], ['sway', 0, -40], ['swing', 0, -30], ['rise']] },
    { id: 'axolotl', layers: [['still'], ['bob'], ['still'], ['rise']] },
    { id: 'gears', layers: [['still'], ['spin', -15, -16], ['unspin', 29, -2], ['glow']] },
    { id: 'heart', layers: [['spin', 0, -10], ['still'], ['bob'], ['glow']] },
  ],
  'bramble-castle': [
    { id: 'rose', layers: [['sway', 0, 22], ['still'], ['glow']] },
    { id: 'cat', layers: [['still'], ['swing', 10, 19], ['still'], ['sway', -2, -4]] },
    { id: 'bell', layers: [['still'], ['swing', 0, -16], ['rise']] },
    { id: 'knight', layers: [['still'], ['sway', 29, 20], ['glow']] },
    { id: 'dragon', layers: [['swing', -10, 12], ['flap', 10, 12], ['still'], ['glow']] },
  ],
  'frost-peaks': [
    { id: 'fir', layers: [['still'], ['glow'], ['still'], ['glow']] },
    { id: 'seal', layers: [['still'], ['swing', -20, 24], ['spin', -8, -31]] },
    { id: 'spring', layers: [['still'], ['bob'], ['still'], ['rise']] },
    { id: 'globe', layers: [['still'], ['spin', 0, -8], ['still']] },
    { id: 'yeti', layers: [['swing', 24, 6], ['still'], ['glow']] },
  ],
  'starlit-sea': [
    { id: 'buoy', layers: [['still'], ['glow'], ['sway', 0, 40], ['still']] },
    { id: 'pearl', layers: [['still'], ['breathe', 0, 28], ['still'], ['glow']] },
    { id: 'octopus', layers: [['still'], ['swing', -18, 34], ['flap', 18, 34], ['breathe', 0, 48]] },
    { id: 'dolphin', layers: [['still'], ['swing', 0, 30], ['still'], ['rise']] },
    { id: 'serpent', layers: [['still'], ['breathe', 20, 46], ['sway', -16, 44], ['still']] },
  ],
  'cloud-isles': [
    { id: 'pinwheels', layers: [['still'], ['spin', 0, -26], ['unspin', -32, 1], ['unspin', 33, 5]] },
    { id: 'kite', layers: [['bob'], ['still'], ['sway', -17, 24]] },
    { id: 'rainbow', layers: [['spin', 26, -31], ['still'], ['bob'], ['bob']] },
    { id: 'balloon', layers: [['still'], ['bob'], ['bob']] },
    { id: 'whale', layers: [['sway', 22, 20], ['breathe', 0, 30], ['bob'], ['rise']] },
  ],
  'comet-garden': [
    { id: 'starflower', layers: [['still'], ['sway', 0, 36], ['rise']] },
    { id: 'robot', layers: [['still'], ['sway', -13, 2], ['sway', 1, 10], ['glow']] },
    { id: 'planets', layers: [['still'], ['unspin'], ['spin']] },
    { id: 'saucer', layers: [['still'], ['glow'], ['rise'], ['sway', 0, -30]] },
    { id: 'moon', layers: [['still'], ['swing', 32, -34], ['bob'], ['glow']] },
  ],
};
