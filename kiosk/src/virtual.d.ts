/** The `Watch.svelte` of the game whose page is being built. `vite.config.ts` supplies it. */
declare module 'virtual:watch' {
  const Watch: import('svelte').Component;
  export default Watch;
}
