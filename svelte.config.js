export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // The default scope class is twice as long, and stands in every rule and on most elements.
    cssHash: ({ hash, css }) => `s${hash(css).slice(-5)}`,
  },
};
