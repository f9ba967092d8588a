/** `#game/hand-over`: passing on a link or a file. */
export { texts as handOverWords } from '#texts/hand-over.ts';
export { HandOver, type Parcel } from '../kit/hand-over.tsx';
export { QrCode } from '../kit/qr-code.tsx';
