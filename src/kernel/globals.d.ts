// Browsers and Node both have it, but the language's own library does not list it.
declare function structuredClone<T>(value: T): T;
