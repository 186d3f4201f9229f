import type { Finding, Item, Pair } from './data/model.js';

/** What narrows a finding's sentences. */
export const FILTERS = ['side', 'reason', 'group', 'rating', 'when'] as const;
const KEYS = ['aspect', 'period', 'list', 'search', 'sort', ...FILTERS] as const;

/** Which view is shown, and how. It is kept after the `#` of the page's URL, in names that outlast a new report. */
export type Address = { readonly items?: readonly string[] } & { readonly [Key in (typeof KEYS)[number]]?: string };

export function toHash(address: Address): string {
  const items = (address.items ?? []).map((name) => ['item', name]);
  const others = KEYS.flatMap((key) => (address[key] ? [[key, address[key]]] : []));
  return `#${new URLSearchParams([...items, ...others])}`;
}

export function parseHash(hash: string): Address {
  const parameters = new URLSearchParams(hash.replace(/^#/, ''));
  const others = KEYS.map((key) => [key, parameters.get(key) || undefined]);
  return { items: [...new Set(parameters.getAll('item'))].filter(Boolean), ...Object.fromEntries(others) } as Address;
}

export function addressOfItems(items: readonly Item[]): Address {
  return { items: items.map(({ name }) => name) };
}

export function addressOfPair({ item, aspect }: Pair): Address {
  return { items: [item.name], aspect: aspect.name };
}

export function addressOfFinding({ pair, period }: Finding): Address {
  return { ...addressOfPair(pair), period: period?.label };
}
