import { getContext, setContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

const CONTEXT_KEY = Symbol('form files');

type FileGetter = () => readonly string[];

/** Returns a getter for the files that the descendants of the calling component register with `registerFormFiles`. */
export function collectFormFiles(): FileGetter {
  const getters = setContext(CONTEXT_KEY, new SvelteSet<FileGetter>());
  const files = $derived([...getters].flatMap((getFiles) => getFiles()));
  return () => files;
}

/** Declares the files that the calling component reads or edits, so that its editor is locked while one does not parse. */
export function registerFormFiles(getFiles: FileGetter): void {
  const getters = getContext<Set<FileGetter> | undefined>(CONTEXT_KEY);
  $effect(() => {
    getters?.add(getFiles);
    return () => getters?.delete(getFiles);
  });
}
