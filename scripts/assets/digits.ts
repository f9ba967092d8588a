// Writes the digit sprites as outlines of Nunito Black, so that the engine needs no font renderer.
// Run: npx tsx scripts/assets/digits.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font, type Glyph } from 'fontkit';

const BOX = 100;
const DIGIT_HEIGHT = 72;
const FONT_FILE = '@fontsource/nunito/files/nunito-latin-900-normal.woff';
const SPRITES = new URL('../../web/assets/sprites/', import.meta.url);
const PATH_LETTERS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q', bezierCurveTo: 'C', closePath: 'z' };

const font = create(readFileSync(createRequire(import.meta.url).resolve(FONT_FILE))) as Font;
const glyphOf = (character: string): Glyph => font.glyphForCodePoint(character.charCodeAt(0));
const zero = glyphOf('0');
const scale = DIGIT_HEIGHT / (zero.bbox.maxY - zero.bbox.minY);

/** The glyph centred in the box, in whole half units and relative steps, which compress best. */
function outline(glyph: Glyph, verticalReference: Glyph): string {
  const centreX = (glyph.bbox.minX + glyph.bbox.maxX) / 2;
  const centreY = (verticalReference.bbox.minY + verticalReference.bbox.maxY) / 2;
  const place = (value: number, index: number): number =>
    Math.round(BOX + 2 * scale * (index % 2 === 0 ? value - centreX : centreY - value));
  let pen = [0, 0];
  let path = '';
  for (const { command, args } of glyph.path.commands) {
    const points = args.map(place);
    const letter = PATH_LETTERS[command];
    const steps = points.map((value, index) => value - (pen[index % 2] ?? 0));
    path += letter === 'M' ? letter + points.join(' ') : letter.toLowerCase() + steps.join(' ');
    pen = points.slice(-2);
  }
  return path.replaceAll(' -', '-');
}

function writeSprite(name: string, path: string): void {
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${BOX} ${BOX}" width="${BOX}" height="${BOX}">`,
    `<path fill="#fff" transform="scale(.5)" d="${path}"/>`,
    '</svg>\n',
  ];
  writeFileSync(new URL(`digit-${name}.svg`, SPRITES), svg.join('\n'));
}

for (const digit of '0123456789') writeSprite(digit, outline(glyphOf(digit), zero));
writeSprite('plus', outline(glyphOf('+'), glyphOf('+')));
console.log(`Advance width: ${(zero.advanceWidth * scale).toFixed(1)} of ${BOX} units`);
