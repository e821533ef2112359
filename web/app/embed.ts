import { attributeNames, switchNames } from "../element/attributes.ts";
import "../element/index.ts";
import { parametersOf } from "./state/address.ts";

function showAddress(): void {
  const parameters = parametersOf(location);
  const element = document.querySelector("quarter-turn");
  for (const name of attributeNames) {
    const value = parameters.get(name);
    const isOff = switchNames.includes(name) && /^(false|0|no|off)$/i.test(value ?? "");
    if (value === null || isOff) element?.removeAttribute(name);
    else element?.setAttribute(name, value);
  }
}

showAddress();
addEventListener("hashchange", showAddress);
