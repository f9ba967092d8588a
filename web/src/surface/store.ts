/** `#game/store`: the editor's records, with nothing of the page, for tests in Node. */
export * from '../features/editor/records.ts';
export { askToPersist } from '../store/device.ts';
export { places } from '../store/place.ts';
export { isSaved, onTrouble, together } from '../store/store.ts';
export { isRecord } from '../store/values.ts';
