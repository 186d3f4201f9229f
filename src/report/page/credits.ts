/** The notices that the code inside each page asks to travel with it. */
export const CREDITS = `/*!
Observable Plot (@observablehq/plot): Copyright 2020-2025 Observable, Inc. ISC licence.
D3 (d3-*): Copyright 2010-2026 Mike Bostock. ISC licence.
GeographicLib, in d3-geo: Copyright 2008-2012 Charles Karney. MIT licence.
ColorBrewer, in d3-scale-chromatic: Copyright 2002 Cynthia Brewer, Mark Harrower, and The Pennsylvania State
University. Apache License 2.0.
entities: Copyright (c) Felix Böhm. BSD 2-Clause licence.
fflate: Copyright (c) 2026 Arjun Barrett. MIT licence.
simple-statistics: Copyright (c) 2014, Tom MacWright. ISC licence.

The ISC licence: Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee
is hereby granted, provided that the above copyright notice and this permission notice appear in all copies. The
software is provided "as is", without warranty. Each package named above holds the full text of its licence.
*/`;
