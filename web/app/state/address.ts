/** The parameters of an address's query and fragment together; the fragment's prevail. */
export function parametersOf({ search, hash }: { search: string; hash: string }): URLSearchParams {
  const parameters = new URLSearchParams(search);
  for (const [name, value] of new URLSearchParams(hash.slice(1))) parameters.set(name, value);
  return parameters;
}
