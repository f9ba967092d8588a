export * from '../store/digest.ts';
