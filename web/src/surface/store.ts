/** `#game/store`: the editor's records, with nothing of the page, for tests in Node. */
export * from '../features/editor/records.ts';
export { askToPersist } from '../store/device.ts';
export type { Kind } from '../store/kind.ts';
export { places } from '../store/place.ts';
export { isSaved, onTrouble, retryRefused, timesCreated, together } from '../store/store.ts';
export { isRecord, isSame } from '../store/values.ts';
