function extend(target: object, methods: Record<string, unknown>) {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
}

/** The commonest of the methods that Foundry adds to built-in types. */
export function extendPrimitives() {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  extend(Number, {
    isNumeric: (value: unknown) =>
      !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  });
  extend(Array.prototype, {
    findSplice(this: unknown[], test: (value: unknown) => boolean) {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1)[0];
    },
  });
  extend(String.prototype, {
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
}
