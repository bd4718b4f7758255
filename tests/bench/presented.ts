/** Sets the steps of a move against the frames that Chromium's trace says were put on screen. */
import type { LoggedStep } from './step-log';

export const TRACE_CATEGORIES = [
  'disabled-by-default-devtools.timeline.frame',
  'blink.user_timing',
];
/** A `performance.mark` that ties the trace's clock to the page's. */
export const TRACE_MARK = 'frames';

const VSYNC = 1000 / 60;
/** The length of each picture at normal speed, which is the same in both builds. */
const LENGTHS = { swap: 140, clear: 170, fall: 270 };

interface Frame {
  isPresented: boolean;
  /** Only a frame with work on the main thread has one. */
  committedAt?: number;
  endedAt: number;
}

function framesIn(events): Frame[] {
  const mark = events.find(({ name }) => name === TRACE_MARK);
  const inPage = ({ ts }) => mark.args.data.startTime + (ts - mark.ts) / 1000;
  // A frame's id is used again at once, so at equal times an ending must come before a beginning.
  const order = ({ name, ph }) => (name === 'PipelineReporter' ? Number(ph === 'b') : 2);
  const reports = events
    .filter(({ pid, id2 }) => pid === mark.pid && id2)
    .sort((a, b) => a.ts - b.ts || order(a) - order(b));

  const frames: Frame[] = [];
  const underWay = new Map<string, Frame>();
  for (const event of reports) {
    const { name, ph: phase, id2, args } = event;
    const frame = underWay.get(id2.local);
    if (name === 'PipelineReporter' && phase === 'b') {
      const isPresented = args.frame_reporter.state.startsWith('STATE_PRESENTED');
      underWay.set(id2.local, { isPresented, endedAt: Infinity });
    } else if (name === 'PipelineReporter' && frame) {
      frames.push({ ...frame, endedAt: inPage(event) });
      underWay.delete(id2.local);
    } else if (name === 'Commit' && phase === 'b' && frame) {
      frame.committedAt = inPage(event);
    }
  }
  return frames;
}

export interface Seen {
  /** For each move, in milliseconds. */
  readonly frozen: number[];
  readonly late: number[];
  /** From each press to the frame that shows it. */
  readonly taps: number[];
  readonly casts: number[];
}

export function whatWasSeen(steps: readonly LoggedStep[], traceEvents): Seen {
  const frames = framesIn(traceEvents);
  const commits = frames.filter((frame) => frame.committedAt);
  commits.sort((a, b) => a.committedAt! - b.committedAt!);

  function onScreen({ drawnAt, enteredAt }: LoggedStep): number {
    const carrier = commits.find(({ committedAt }) => committedAt! >= (drawnAt ?? enteredAt));
    const shown = frames.find((frame) => frame.isPresented && frame.endedAt >= carrier!.endedAt);
    return shown!.endedAt;
  }

  const seen: Seen = { frozen: [], late: [], taps: [], casts: [] };
  steps.forEach((first, index) => {
    if (first.pressedAt === null) return;
    (first.kind === 'acting' ? seen.casts : seen.taps).push(onScreen(first) - first.pressedAt);
    if (first.kind !== 'swap') return;
    let [frozen, planned, end] = [0, 0, Infinity];
    for (const step of steps.slice(index)) {
      const length = LENGTHS[step.kind];
      if (!length) break;
      // A frame is seen one vsync after the moment that it shows.
      const start = step.startsAt === undefined ? onScreen(step) : step.startsAt + VSYNC;
      frozen += Math.max(0, Math.max(start, onScreen(step)) - end - VSYNC);
      planned += length;
      end = start + length;
    }
    seen.frozen.push(frozen);
    seen.late.push(end - first.pressedAt - planned);
  });
  return seen;
}
