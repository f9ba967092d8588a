export { errorTexts, problemText } from './index.ts';
