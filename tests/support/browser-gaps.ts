/** Fills in the browser features that jsdom lacks, just far enough for components to mount. */
import '@testing-library/jest-dom/vitest';
import { configure } from '@testing-library/svelte';
import { vi } from 'vitest';
import type { Sound } from '../../src/platform/audio/sound';

// Lazy imports are compiled on first use, so the default of one second would be a speed check.
// While fixing failures, set a shorter one: TEST_WAIT=3000 npx vitest
configure({ asyncUtilTimeout: Number(process.env.TEST_WAIT ?? 60_000) });

// There is no Web Audio here. tests/platform/audio plays the real synthesiser into a fake device.
vi.mock('../../src/platform/audio/sound', () => ({
  createSound: (): Sound => ({ wake() {}, play() {}, cue() {}, setMood() {}, setVolumes() {} }),
}));

// jsdom paints nothing, and building thousands of facets in it would take much of a test's time.
vi.mock('../../src/kit/art/Stones.svelte', () => ({ default: () => {} }));

Element.prototype.animate = () => {
  const animation = { onfinish: null, finished: Promise.resolve(), cancel() {}, finish() {} };
  return animation;
};
Element.prototype.getAnimations = () => [];
Element.prototype.setPointerCapture = () => {};
Element.prototype.scrollIntoView = () => {};
window.scrollTo = () => {};

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  this.dispatchEvent(new Event('close'));
};

window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false });

// Nothing has a size here. Only what waits to be drawn before it takes a press is reported.
window.ResizeObserver = class {
  constructor(private report) {}
  observe(target) {
    if (target.matches('[data-guarded]')) queueMicrotask(() => this.report([{ target }]));
  }
  unobserve() {}
  disconnect() {}
};
