/** The browser offers installation once and early, so start-up code listens for it. */

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer = $state.raw<InstallOffer | null>(null);
let accepted = $state(false);

export function watchForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own bar would cover the game's controls.
    event.preventDefault();
    offer = event as InstallOffer;
    accepted = false;
  });
  addEventListener('appinstalled', () => {
    offer = null;
    accepted = true;
  });
}

export const installation = {
  get offered(): boolean {
    return offer !== null;
  },
  get done(): boolean {
    // eslint-disable-next-line gemmatch/no-loose-text -- a media query
    return accepted || matchMedia('(display-mode: standalone)').matches;
  },
  /** An offer can be taken up only once. */
  async start(): Promise<void> {
    const taken = offer;
    offer = null;
    await taken?.prompt();
  },
};
