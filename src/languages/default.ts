export { english as DEFAULT_LANGUAGE } from './english/index.js';
