import type { ModeCharts } from '../../kit/mode-charts';

export default { mode: 'puzzle', names: { 'puzzle-hint': 'Puzzle hint' } } satisfies ModeCharts;
