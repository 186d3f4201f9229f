export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}

/** A user's result, marked as handled if it is a promise: a rejection that nobody waits for would end their process. */
export function ignoreRejection(result: unknown): unknown {
  if (!isThenable(result)) return result;
  const promise = Promise.resolve(result);
  promise.catch(() => undefined);
  return promise;
}
