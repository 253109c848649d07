// Light or dark: as the system is, unless the user has chosen the other.

const KEY = 'gridlab-theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const { dataset } = document.documentElement;
const system = () => (prefersDark.matches ? 'dark' : 'light');

/**
 * A browser may refuse a file its storage. The choice then lasts until the page is closed.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function restore() {
  const kept = stored((storage) => storage.getItem(KEY));
  dataset.theme = kept === 'dark' || kept === 'light' ? kept : system();
}

/** @param {() => void} onChange Called when the system's theme changes. */
export function startTheme(onChange) {
  restore();
  prefersDark.addEventListener('change', () => {
    restore();
    onChange();
  });
}

export function toggleTheme() {
  const theme = (dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark');
  stored((storage) => (theme === system() ? storage.removeItem(KEY) : storage.setItem(KEY, theme)));
}
