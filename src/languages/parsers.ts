import en from './english/parser.weights.json';
import fr from './french/parser.weights.json';

/** By language code. They are no part of a `Language`, so that only those who mine load them. */
export const PARSERS: Readonly<Partial<Record<string, typeof en>>> = { en, fr };
