import { nodeProcess } from "../wasm.ts";

/** What a table may take. A browser tells at most how much the device has, and some not that. */
export function spareMemoryMb(): number {
  if (nodeProcess) return nodeProcess.availableMemory() / 1e6;
  const { deviceMemory: gigabytes = Infinity } = navigator as { deviceMemory?: number };
  return (gigabytes * 1024) / 2;
}
