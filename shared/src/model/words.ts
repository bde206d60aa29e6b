export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "sleight-of-hand" as "Sleight of Hand". */
export const titleOf = (id: string): string =>
  id
    .split('-')
    .map((word) => (word === 'of' || word === 'and' ? word : capitalized(word)))
    .join(' ');

/** "Cuff ‘Em" as "cuff-em". */
export const idOf = (name: string): string =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/['‘’\p{M}]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

/** Each name once, in the order of its first mention: “Knife”, “2 × Grenade”. */
export const tallied = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${times} × ${name}` : name;
  });

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
