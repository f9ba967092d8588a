/** The first release's levels, in the order in which they opened one another. */
export const FIRST_EDITION: readonly string[] = `
  first-light paper-kite dragonfly rainbow dandelion garden-wall tortoise thin-ice
  frozen-dew lantern butterfly toadstool honeycomb lucky-clover night-owl pyramid
  rockfall cactus-flower stone-arch hourglass dynamite gold-vein slot-canyon echo
  keyhole campfire stone-giants rattlesnake geode thunderbird snowflake icicles
  fir-tree igloo snowman frozen-falls mitten aurora avalanche slalom
  hot-cocoa crevasse frost-lace penguin summit set-sail pearl jellyfish
  anchor lighthouse starfish drift-bottle grumpy-crab whirlpool iceberg new-moon
  goldfish sunken-chest moon-path starfall
`
  .trim()
  .split(/\s+/);
