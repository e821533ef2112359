import { nodeProcess } from "../wasm.ts";

/**
 * What a table may take: half of all memory, where that is told. What counts as free is no guide,
 * since containers and macOS leave their file caches out of it.
 */
export function spareMemoryMb(): number {
  if (nodeProcess) {
    const installed = nodeProcess.getBuiltinModule("node:os").totalmem();
    return Math.min(installed, nodeProcess.constrainedMemory() || Infinity) / 2e6;
  }
  const { deviceMemory: gigabytes = Infinity } = navigator as { deviceMemory?: number };
  return (gigabytes * 1024) / 2;
}
