/** A component takes its presses through the page's one filter, even when it is mounted alone. */
import { beforeEach } from 'vitest';
import { watchPresses } from '../../src/kit/input/press';

beforeEach(watchPresses);
