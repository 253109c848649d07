// The language that the page is in, and sentences that come in both.

import { header } from 'page/data.js';

/** @typedef {'en' | 'ko'} Locale */

/** @type {Locale} */
export let locale = header.locale;

/** @param {Locale} next */
export function setLocale(next) {
  locale = document.documentElement.lang = next;
}

/**
 * The names between braces in a sentence.
 * @template {string} Sentence
 * @typedef {Sentence extends `${string}{${infer Name}}${infer Rest}` ? Name | Slots<Rest> : never} Slots
 */

/**
 * Anything if the halves have the same slots and neither is empty; otherwise nothing.
 * @template {string} En
 * @template {string} Ko
 * @typedef {'' extends En | Ko ? never : [Slots<En>, Slots<Ko>] extends [Slots<Ko>, Slots<En>] ? unknown : never} Matching
 */

/**
 * A sentence, as a function from what fills its slots to its words in the current language.
 * @template {string} En
 * @template {string} Ko
 * @param {En} en
 * @param {Ko & Matching<En, Ko>} ko
 * @returns {[Slots<En>] extends [never] ? () => string : (values: Record<Slots<En>, string | number>) => string}
 */
export function text(en, ko) {
  const fill = (/** @type {Record<string, string | number>} */ values = {}) =>
    ({ en, ko })[locale].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return fill;
}
