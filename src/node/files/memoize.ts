import { detach } from '../../core/strings.js';

const CAPACITY = 50_000;

/** Remembers a function's results, for columns in which few values come again and again. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.has(key)) return known.get(key) as Value;
    if (known.size >= CAPACITY) known.clear();
    const value = compute(key);
    known.set(typeof key === 'string' ? (detach(key) as Key) : key, value);
    return value;
  };
}
