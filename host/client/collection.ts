/** A Map that iterates over its values. */
export class Collection<Value> extends Map<string, Value> {
  override [Symbol.iterator]() {
    return this.values() as never;
  }

  get contents(): Value[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): Value | undefined {
    const value = super.get(key);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string) {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  find(test: (value: Value, index: number) => unknown) {
    return this.values().find(test);
  }

  filter(test: (value: Value, index: number) => unknown) {
    return this.contents.filter(test);
  }

  some(test: (value: Value, index: number) => unknown) {
    return this.values().some(test);
  }

  every(test: (value: Value, index: number) => unknown) {
    return this.values().every(test);
  }

  map<Result>(transform: (value: Value, index: number) => Result) {
    return this.contents.map(transform);
  }

  reduce<Result>(step: (result: Result, value: Value, index: number) => Result, initial: Result) {
    return this.contents.reduce(step, initial);
  }

  toJSON() {
    return this.contents;
  }
}
