// What the type check must refuse in the table of words. `tsc` fails if it accepts any of these.

import { text } from 'page/locale.js';

// @ts-expect-error: no Korean.
text('Close');
// @ts-expect-error: empty Korean.
text('Close', '');
// @ts-expect-error: the Korean lacks a slot.
text('{rows} by {cols}', '{rows}행');
// @ts-expect-error: the Korean has a slot of its own.
text('Close', '{what} 닫기');
// @ts-expect-error: a slot is left unfilled.
text('{rows} by {cols}', '{rows}행 {cols}열')({ rows: 1 });
