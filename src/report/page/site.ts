import type { PageData } from './data/format.js';
import { unpack } from './data/unpack.js';
import type { Site } from './types.js';
import { reportSite } from './views/report.js';
import { shifterSite } from './views/shifters.js';

export function siteOf(data: PageData): Site {
  return 'shifters' in data ? shifterSite(data) : reportSite(unpack(data));
}
