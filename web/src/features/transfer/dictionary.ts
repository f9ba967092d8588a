/**
 * What a link's header is likely to hold, which then costs it almost nothing. Anything else is spelled out, so a new
 * level or kind needs no entry. This is part of version 1 of the link, and never changes.
 */

/** The book's lessons, and its chapters with how many riddles each has. */
const BOOK = `acorns:13 bombs:13 cages:13 columns:13 combos:14 currents:15 earn-it end-it-right ice:14 last-cell:16 leave-one:16
  let-it-fall link-it moss:12 nothing-new novas:13 one-by-one prisms:13 rings:14 rockets:15 stones:14 stop-early
  think-ahead together:16 top-first wait-for-it whole-plan:14`;

const riddles = BOOK.split(/\s+/).flatMap((entry) => {
  const [name, count] = entry.split(':');
  return count ? Array.from({ length: Number(count) }, (_, index) => `${name}-${index + 1}`) : entry;
});
const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10));

/** Days, riddles, tips, feats and the campaign. */
export const LIKELY_KEYS = [
  days.join(' '),
  [...days, ...riddles].map((id) => `riddle.${id}`).join(' '),
  `acorn bomb bramble cage chain column combo current-left current-right diagonal foe ice-1 ice-2 moss-1 moss-2 nova
  parry prism ring rocket score stone-1 stone-2 sweep`,
  `acorns allFoes blast bomb cages combo flawless lastMove linked long moss noBonus nova parry parryAll prism pruning
  quarry rating riddle ring rocket serpent supernova threeStars tile triple twoGoals underPar weakSpot wideRing
  zigzag`,
  `airship anchor aurora avalanche balloon beaver-dam big-acorn black-hole blue-whale bullfinch butterfly cable-car
  cactus-flower campfire canary cave-bat cave-spider cloud-sheep coat-of-arms constellation coral-reef crevasse
  crystal-cluster dandelion deep-roots diamond dragon-egg dragonfly drift-bottle dynamite echo eclipse fern fir-tree
  first-acorns first-breeze first-light first-prism first-thorns fishing-net floating-isle frost-lace frozen-dew
  frozen-falls garden-wall geode glow-worms gold-vein goldfish great-comet greenhouse grumpy-crab hedge-maze
  hedgehog hidden-falls hollow-oak honeycomb horseshoe hot-cocoa hourglass ice-palace ice-skate iceberg
  icicle-chimes icicles igloo ivy-tower jailbreak jellyfish kaleidoscope keyhole knight kraken lantern last-light
  lighthouse little-rocket lucky-clover maple-leaf mesa meteor-shower milky-way mine-cart mitten moon-path
  moonflower moss-troll mossy-trail new-moon night-owl oasis old-stump pantry paper-kite paper-plane pearl penguin
  portcullis pyramid rainbow rattlesnake ringed-planet rockfall sea-turtle set-sail sheriff sky-ferry sky-ladder
  slalom slot-canyon sly-fox snail snow-globe snowflake snowman squirrel stag star-thistle stardust starfall
  starfish stone-arch stone-giants storm-eye summit sun-halo sun-wheel sunken-chest swallow sword-in-stone telescope
  thin-ice thorn-crown thunderbird thunderhead toadstool tortoise totem tree-frog water-lily watering-can
  weathervane whirlpool wild-rose willow windfall windmill wishing-star wishing-well yeti`,
];

export const LIKELY_WORDS = [
  '["2048 best",1,"0=null",[[""]]],["2048 tile",1,"0=null",[[""]]],["beaten foe","best move","reviewed game",',
  '["riddle",1,[["",["hinted","solved","unaided"]]]],["hints"],["size"],["skill"],["luck"],["time"],["feat",1,',
  '["setting",1,"0hints\\t0language\\t0music\\t0sounds\\t0vibration",[["",[false,true]]]],["tip",1,[["",[true]]]]]',
  '["daily",1,"02027-01-01",[["begun"],["late",[false,true]],["made"],["moves",[""]],["par"],["score"],["stars"],',
  '["status",["given-up","lost","won"]]]],["result",1,[["edition"],["score"],["stars"],["total"]]],',
].join('');
