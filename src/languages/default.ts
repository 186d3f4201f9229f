export { english as DEFAULT_LANGUAGE } from './english/index.js';
export { reasonWords as DEFAULT_REASON_WORDS } from './english/reason-words.js';
