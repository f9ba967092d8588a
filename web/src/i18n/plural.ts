const russianRules = new Intl.PluralRules('ru');

/** `pluralEn(2, 'move')` is "moves". */
export function pluralEn(count: number, one: string, other = `${one}s`): string {
  return count === 1 ? one : other;
}

/** `pluralRu(22, 'ход', 'хода', 'ходов')` is "хода". */
export function pluralRu(count: number, one: string, few: string, many: string): string {
  const form = russianRules.select(count);
  if (form === 'one') return one;
  return form === 'many' ? many : few;
}
