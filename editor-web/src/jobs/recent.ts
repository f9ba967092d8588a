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
