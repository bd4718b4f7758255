import type { ModeCharts } from '../../kit/mode-charts';

export default {
  mode: 'battle',
  names: { run: 'Run', fight: 'Fight', combo: 'Combo', aim: 'Aim' },
  loadMirrors: async () => (await import('./ui/mirrors')).mirrorBattle,
} satisfies ModeCharts;
