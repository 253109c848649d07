// Puts objects back as they were before a program patched them.
'use strict';

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** @typedef {{ object: object, prototype: object | null, extensible: boolean, keys: (string | symbol)[], members: PropertyDescriptor[] }} Saved */

/** The properties of every object that can be reached from some roots without calling a getter. */
class Snapshot {
  /** @type {Set<unknown>} */
  #seen = new Set();
  /** @type {Saved[]} */
  #saved = [];

  /** @param {any} object Noted as it is now, unless it has been noted before. */
  add(object) {
    if (Object(object) !== object || this.#seen.has(object)) return;
    this.#seen.add(object);
    const [prototype, keys] = [getPrototypeOf(object), ownKeys(object)];
    const members = keys.map((key) => getOwnPropertyDescriptor(object, key) ?? {});
    this.#saved.push({ object, prototype, extensible: isExtensible(object), keys, members });
    for (const next of [prototype, ...members.map((member) => member.value)]) this.add(next);
  }

  /** @returns {boolean} Whether all could be put back. */
  restore() {
    // By index, since the methods of arrays may be patched too.
    for (let index = 0; index < this.#saved.length; index++) {
      if (!restore(this.#saved[index])) return false;
    }
    return true;
  }
}

/** @param {Saved} saved */
function restore({ object, prototype, extensible, keys, members }) {
  let restored = getPrototypeOf(object) === prototype && isExtensible(object) === extensible;
  for (let index = 0; index < keys.length; index++) {
    const now = getOwnPropertyDescriptor(object, keys[index]);
    const was = members[index];
    const same = now && is(now.value, was.value) && now.get === was.get && now.writable === was.writable;
    if (!same) restored &&= defineProperty(object, keys[index], was);
  }
  const present = ownKeys(object);
  if (present.length > keys.length) {
    for (const key of present) restored &&= keys.includes(key) || deleteProperty(object, key);
  }
  return restored;
}

module.exports = { Snapshot };
