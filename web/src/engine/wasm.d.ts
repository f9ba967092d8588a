declare module '#wasm/*.mjs' {
  const factory: import('./engine.ts').ModuleFactory;
  export default factory;
}
