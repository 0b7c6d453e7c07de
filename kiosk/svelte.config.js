export default {
  compilerOptions: {
    runes: true,
    // These two keep the spectators' page light.
    discloseVersion: false,
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
