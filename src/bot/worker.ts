import { doJob, type Job } from './jobs';

self.onmessage = ({ data }: MessageEvent<Job>) => doJob(data, (reply) => self.postMessage(reply));
