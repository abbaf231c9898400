/** Rejects if the worker's script can't be fetched or run. Such a worker never answers, so race its answers with this. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) =>
    worker.addEventListener('error', () => reject(new Error('A worker did not start'))),
  );
