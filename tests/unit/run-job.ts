import { jobs } from '../../src/worker/thread/jobs.ts';

/** Does one of the worker's jobs in this thread, to its end. */
export async function runJob(job, question) {
  const answer = await jobs[job](...question);
  if (!answer?.next) return answer;
  for (;;) {
    const { done, value } = answer.next();
    if (done) return value;
  }
}
