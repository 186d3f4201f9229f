export interface Numbering<Value> {
  readonly values: Value[];
  readonly numberOf: (value: Value) => number;
}

/** Numbers values from 0, in the order in which they are met. Those with one key are one value. */
export function numbering<Value>(keyOf: (value: Value) => unknown = (value) => value): Numbering<Value> {
  const values: Value[] = [];
  const numberByKey = new Map<unknown, number>();
  const numberOf = (value: Value): number => {
    const key = keyOf(value);
    let number = numberByKey.get(key);
    if (number === undefined) numberByKey.set(key, (number = values.push(value) - 1));
    return number;
  };
  return { values, numberOf };
}
