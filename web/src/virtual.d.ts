declare module 'virtual:campaign' {
  const files: { id: string; episodeId: string; text: string }[];
  export default files;
}
