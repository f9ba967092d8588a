/** Results by their input, of which the least recently used are forgotten. */
export class Recent<Value> extends Map<string, Value> {
  constructor(private readonly most: number) {
    super();
  }

  use(key: string, make: () => Value): Value {
    const value = this.get(key) ?? make();
    this.delete(key);
    this.set(key, value);
    if (this.size > this.most) this.delete(this.keys().next().value ?? '');
    return value;
  }
}

/** Works each answer out once, and keeps it for as long as its object lives. The object must never change. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, make(key));
    return answers.get(key) as Value;
  };
}
