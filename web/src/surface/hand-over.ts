/** `#game/hand-over`: links and files on their way out. */
export { HandOver, type Parcel } from '../kit/hand-over.tsx';
