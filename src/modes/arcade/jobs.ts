import type { ModeJobs } from '../../platform/worker/job';
import { classic } from './rules/classic';
import { practice } from './rules/practice';
import { timed } from './rules/timed';
import { zen } from './rules/zen';

export default { reviewed: [classic, zen, timed, practice] } satisfies ModeJobs;
