/** Rejects if the worker's script can't be fetched or run. Such a worker never answers, so race its answers with this. */
export const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, reject) =>
    worker.addEventListener('error', ({ message }: Partial<ErrorEvent>) =>
      // A fetch that fails has no message. Leaving the page while it is under way fails it too.
      reject(new Error(message ? `A worker failed: ${message}` : 'A worker’s script was not fetched')),
    ),
  );
