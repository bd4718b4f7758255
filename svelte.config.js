export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Every styled element and selector carries this class, so its prefix is kept short.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
